<c:plotArea>
  <c:layout/>
  <c:lineChart>
    <c:grouping val="standard"/><c:varyColors val="0"/>
    <c:ser>
      <c:idx val="0"/><c:order val="0"/>{name}
      <c:spPr><a:ln w="25400"><a:solidFill><a:srgbClr val="{accent}"/></a:solidFill></a:ln></c:spPr>
      <c:marker>
        <c:symbol val="circle"/><c:size val="5"/>
        <c:spPr><a:solidFill><a:srgbClr val="{accent}"/></a:solidFill></c:spPr>
      </c:marker>
      {labels}{data}<c:smooth val="0"/>
    </c:ser>
    <c:marker val="1"/><c:axId val="1"/><c:axId val="2"/>
  </c:lineChart>
  {axes}
</c:plotArea>
