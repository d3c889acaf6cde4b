<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
  <sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>
  <sheetViews><sheetView showGridLines="0" workbookViewId="0">{pane}</sheetView></sheetViews>
  <sheetFormatPr defaultRowHeight="15"/>
  <cols>{columns}</cols>
  <sheetData>{rows}</sheetData>
  {merged}
  <pageMargins left="0.6" right="0.6" top="0.7" bottom="0.8" header="0.3" footer="0.4"/>
  <pageSetup paperSize="9" fitToHeight="0" orientation="{orientation}"/>
  <headerFooter><oddFooter>&amp;L{footer}&amp;R&amp;P</oddFooter></headerFooter>
  {drawing}
</worksheet>
