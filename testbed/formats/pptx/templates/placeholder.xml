<p:sp>
  <p:nvSpPr><p:cNvPr id="{id}" name="{name}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {role}/></p:nvPr></p:nvSpPr>
  <p:spPr>{frame}</p:spPr>
  <p:txBody><a:bodyPr/>{paragraphs}</p:txBody>
</p:sp>
