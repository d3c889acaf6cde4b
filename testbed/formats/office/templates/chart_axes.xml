<c:catAx>
  <c:axId val="1"/><c:scaling><c:orientation val="minMax"/></c:scaling><c:delete val="0"/><c:axPos val="b"/>
  <c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="low"/>
  <c:spPr><a:ln w="9525"><a:solidFill><a:srgbClr val="{rule}"/></a:solidFill></a:ln></c:spPr>
  <c:crossAx val="2"/><c:crosses val="autoZero"/>
</c:catAx>
<c:valAx>
  <c:axId val="2"/><c:scaling><c:orientation val="minMax"/></c:scaling><c:delete val="0"/><c:axPos val="l"/>
  <c:majorGridlines><c:spPr><a:ln w="6350"><a:solidFill><a:srgbClr val="{rule}"/></a:solidFill></a:ln></c:spPr></c:majorGridlines>
  <c:numFmt formatCode="{code}" sourceLinked="0"/>
  <c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="nextTo"/>
  <c:spPr><a:ln><a:noFill/></a:ln></c:spPr>
  <c:crossAx val="1"/><c:crosses val="autoZero"/><c:crossBetween val="between"/>
</c:valAx>
