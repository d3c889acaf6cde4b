<a:tbl>
  <!-- The id is that of PowerPoint's default table style, which takes the theme's first accent. -->
  <a:tblPr firstRow="1" lastRow="{totalled}" bandRow="1"><a:tableStyleId>{{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}}</a:tableStyleId></a:tblPr>
  <a:tblGrid>{columns}</a:tblGrid>
  {rows}
</a:tbl>
