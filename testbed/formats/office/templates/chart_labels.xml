<c:dLbls>
  <c:numFmt formatCode="{code}" sourceLinked="0"/>
  <c:dLblPos val="{position}"/>
  <c:showLegendKey val="0"/><c:showVal val="{shown}"/><c:showCatName val="0"/>
  <c:showSerName val="0"/><c:showPercent val="0"/><c:showBubbleSize val="0"/>
</c:dLbls>
