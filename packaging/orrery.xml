<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orrery">
    <comment>Orrery project</comment>
    <comment xml:lang="ja">Orrery プロジェクト</comment>
    <sub-class-of type="application/json"/>
    <icon name="orrery"/>
    <glob pattern="*.orrery"/>
  </mime-type>
</mime-info>
