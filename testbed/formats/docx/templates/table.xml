<w:tbl>
  <w:tblPr>
    <w:tblStyle w:val="Banded"/><w:tblW w:w="{width}" w:type="dxa"/><w:tblLayout w:type="fixed"/>
    <w:tblLook w:val="{look}" w:firstRow="1" w:lastRow="{totalled}" w:firstColumn="0" w:lastColumn="0" w:noHBand="0" w:noVBand="1"/>
  </w:tblPr>
  <w:tblGrid>{columns}</w:tblGrid>
  <w:tr><w:trPr><w:cantSplit/><w:tblHeader/></w:trPr>{head}</w:tr>
  {rows}
</w:tbl>
<!-- Word would merge two tables with nothing between them. -->
<w:p><w:pPr><w:spacing w:line="200" w:lineRule="exact"/></w:pPr></w:p>
