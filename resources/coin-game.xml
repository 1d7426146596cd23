<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-coingame">
    <comment>Saved coin game</comment>
    <comment xml:lang="zh_CN">硬币游戏对局</comment>
    <sub-class-of type="application/json"/>
    <icon name="coin-game"/>
    <glob pattern="*.coingame"/>
  </mime-type>
  <mime-type type="application/x-coinset">
    <comment>Set of coin game positions</comment>
    <comment xml:lang="zh_CN">硬币游戏题集</comment>
    <sub-class-of type="application/json"/>
    <icon name="coin-game"/>
    <glob pattern="*.coinset"/>
  </mime-type>
</mime-info>
