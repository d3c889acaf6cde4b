<c:plotArea>
  <c:layout/>
  <c:pieChart>
    <c:varyColors val="1"/>
    <c:ser><c:idx val="0"/><c:order val="0"/>{name}{slices}{labels}{data}</c:ser>
    <c:firstSliceAng val="0"/>
  </c:pieChart>
</c:plotArea>
<c:legend><c:legendPos val="r"/><c:overlay val="0"/></c:legend>
