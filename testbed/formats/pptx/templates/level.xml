<a:lvl1pPr xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" marL="{indent}" indent="{outdent}" algn="{align}">
  <a:spcBef><a:spcPts val="0"/></a:spcBef>
  {bullet}
  <a:defRPr sz="{size}" b="{bold}">
    <a:solidFill><a:schemeClr val="{colour}"/></a:solidFill>
    <a:latin typeface="+mn-lt"/><a:ea typeface="+mn-ea"/><a:cs typeface="+mn-cs"/>
  </a:defRPr>
</a:lvl1pPr>
