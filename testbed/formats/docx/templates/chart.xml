<w:p><w:pPr><w:pStyle w:val="BodyText"/></w:pPr><w:r><w:drawing>
  <wp:inline>
    <wp:extent cx="{width}" cy="{height}"/>
    <wp:docPr id="{number}" name="Chart {number}" descr="{title}"/>
    <a:graphic xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
      <a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart">
        <c:chart xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" r:id="chart{number}"/>
      </a:graphicData>
    </a:graphic>
  </wp:inline>
</w:drawing></w:r></w:p>
