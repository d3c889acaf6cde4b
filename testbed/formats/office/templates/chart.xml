<c:chartSpace xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart"
    xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
  <c:roundedCorners val="0"/>
  <c:chart>
    <c:title>
      <c:tx><c:rich><a:bodyPr/><a:p><a:r>
        <a:rPr sz="{larger}" b="1"><a:solidFill><a:srgbClr val="{ink}"/></a:solidFill></a:rPr>
        <a:t>{title}</a:t>
      </a:r></a:p></c:rich></c:tx>
      <c:overlay val="0"/>
    </c:title>
    <c:autoTitleDeleted val="0"/>
    {area}
    <c:plotVisOnly val="1"/>
  </c:chart>
  <c:spPr><a:solidFill><a:srgbClr val="{white}"/></a:solidFill><a:ln><a:noFill/></a:ln></c:spPr>
  <c:txPr><a:bodyPr/><a:p><a:pPr>
    <a:defRPr sz="{size}"><a:solidFill><a:srgbClr val="{muted}"/></a:solidFill></a:defRPr>
  </a:pPr></a:p></c:txPr>
</c:chartSpace>
