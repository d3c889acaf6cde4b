<w:fldSimple xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" w:instr=" PAGE ">
  <w:r><w:t>1</w:t></w:r>
</w:fldSimple>
