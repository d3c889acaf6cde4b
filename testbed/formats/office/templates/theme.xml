<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Corporate">
  <a:themeElements>
    <a:clrScheme name="Corporate">
      <a:dk1><a:srgbClr val="{ink}"/></a:dk1>
      <a:lt1><a:srgbClr val="{white}"/></a:lt1>
      <a:dk2><a:srgbClr val="{muted}"/></a:dk2>
      <a:lt2><a:srgbClr val="{tint}"/></a:lt2>
      <a:accent1><a:srgbClr val="{0}"/></a:accent1>
      <a:accent2><a:srgbClr val="{1}"/></a:accent2>
      <a:accent3><a:srgbClr val="{2}"/></a:accent3>
      <a:accent4><a:srgbClr val="{3}"/></a:accent4>
      <a:accent5><a:srgbClr val="{4}"/></a:accent5>
      <a:accent6><a:srgbClr val="{5}"/></a:accent6>
      <a:hlink><a:srgbClr val="{accent}"/></a:hlink>
      <a:folHlink><a:srgbClr val="{muted}"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Corporate">
      <a:majorFont><a:latin typeface="{font}"/><a:ea typeface=""/><a:cs typeface=""/><a:font script="Hang" typeface="Malgun Gothic"/></a:majorFont>
      <a:minorFont><a:latin typeface="{font}"/><a:ea typeface=""/><a:cs typeface=""/><a:font script="Hang" typeface="Malgun Gothic"/></a:minorFont>
    </a:fontScheme>
    <!-- The schema asks for three entries in each list. -->
    <a:fmtScheme name="Corporate">
      <a:fillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:fillStyleLst>
      <a:lnStyleLst>
        <a:ln w="6350"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="19050"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
      </a:lnStyleLst>
      <a:effectStyleLst>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
