<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-huun">
    <comment>Huun sheet</comment>
    <comment xml:lang="ru">Лист Huun</comment>
    <sub-class-of type="application/json"/>
    <icon name="huun"/>
    <glob pattern="*.huun"/>
  </mime-type>
</mime-info>
