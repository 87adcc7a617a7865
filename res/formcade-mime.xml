<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-formcade-replay">
    <comment>Formcade replay</comment>
    <glob pattern="*.formcade"/>
  </mime-type>
  <mime-type type="application/x-formcade-contest">
    <comment>Formcade contest</comment>
    <glob pattern="*.formcade-contest"/>
  </mime-type>
  <mime-type type="application/x-formcade-results">
    <comment>Formcade results</comment>
    <glob pattern="*.formcade-results"/>
  </mime-type>
</mime-info>
