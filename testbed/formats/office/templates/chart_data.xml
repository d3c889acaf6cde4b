<c:cat><c:strRef>
  <c:f>{sheet}$A${first}:$A${last}</c:f>
  <c:strCache><c:ptCount val="{count}"/>{labels}</c:strCache>
</c:strRef></c:cat>
<c:val><c:numRef>
  <c:f>{sheet}$B${first}:$B${last}</c:f>
  <c:numCache><c:formatCode>{code}</c:formatCode><c:ptCount val="{count}"/>{values}</c:numCache>
</c:numRef></c:val>
