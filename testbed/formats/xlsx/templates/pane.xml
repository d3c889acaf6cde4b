<pane ySplit="{rows}" topLeftCell="A{below}" activePane="bottomLeft" state="frozen"/>
