<?xml version="1.0" encoding="UTF-8"?>
<!-- two frames -->
<TextureAtlas imagePath="sheet.png">
  <SubTexture name="a &amp; &#x62;" x="0" y="0" width="40" height="30" frameX="-2" frameY="-3" frameWidth="48" frameHeight="48"/>
  <SubTexture name='c' x="40" y="40" width="20" height="40" rotated="true" pivotX="3" pivotY="4"/>
</TextureAtlas>
