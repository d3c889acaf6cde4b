<c:plotArea>
  <c:layout/>
  <c:barChart>
    <c:barDir val="col"/><c:grouping val="clustered"/><c:varyColors val="0"/>
    <c:ser>
      <c:idx val="0"/><c:order val="0"/>{name}
      <c:spPr><a:solidFill><a:srgbClr val="{accent}"/></a:solidFill></c:spPr>
      <c:invertIfNegative val="0"/>{labels}{data}
    </c:ser>
    <c:gapWidth val="70"/><c:axId val="1"/><c:axId val="2"/>
  </c:barChart>
  {axes}
</c:plotArea>
