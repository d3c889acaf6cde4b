<!-- What python-docx cannot express: the defaults, and a table style with banding. -->
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault><w:rPr>
      <w:rFonts w:ascii="{font}" w:hAnsi="{font}" w:eastAsia="Malgun Gothic" w:cs="{font}"/><w:sz w:val="21"/>
    </w:rPr></w:rPrDefault>
    <w:pPrDefault><w:pPr><w:spacing w:line="264" w:lineRule="auto"/></w:pPr></w:pPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="Banded">
    <w:name w:val="Banded"/>
    <w:pPr><w:spacing w:line="240" w:lineRule="auto"/></w:pPr>
    <w:tblPr>
      <w:tblStyleRowBandSize w:val="1"/>
      <w:tblBorders>
        <w:bottom w:val="single" w:sz="6" w:space="0" w:color="{rule}"/>
        <w:insideH w:val="single" w:sz="2" w:space="0" w:color="{rule}"/>
      </w:tblBorders>
      <w:tblCellMar>
        <w:top w:w="50" w:type="dxa"/><w:left w:w="100" w:type="dxa"/>
        <w:bottom w:w="50" w:type="dxa"/><w:right w:w="100" w:type="dxa"/>
      </w:tblCellMar>
    </w:tblPr>
    <w:tblStylePr w:type="firstRow">
      <w:rPr><w:b/><w:color w:val="{head_text}"/></w:rPr>
      <w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{head_fill}"/></w:tcPr>
    </w:tblStylePr>
    <w:tblStylePr w:type="lastRow">
      <w:rPr><w:b/></w:rPr>
      <w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{tint}"/></w:tcPr>
    </w:tblStylePr>
    <w:tblStylePr w:type="band2Horz">
      <w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{band}"/></w:tcPr>
    </w:tblStylePr>
  </w:style>
</w:styles>
