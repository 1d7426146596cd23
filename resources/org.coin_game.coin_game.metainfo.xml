<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.coin_game.coin_game</id>
  <name>Coin Game</name>
  <name xml:lang="zh_CN">硬币游戏</name>
  <summary>Take coins in turn, and see why parity decides the winner</summary>
  <summary xml:lang="zh_CN">轮流取硬币，看看奇偶性为什么决定胜负</summary>
  <description>
    <p>
      Two players take coins from two piles in turn. Play the computer or a friend, solve the
      puzzles, or teach a class with the lessons and worksheets.
    </p>
    <p xml:lang="zh_CN">两人轮流从两堆硬币中取币。可以和电脑或朋友对战、解谜，也可以用课程和练习单给全班上课。</p>
  </description>
  <launchable type="desktop-id">coin-game.desktop</launchable>
  <provides>
    <id>coin-game</id>
    <binary>coin-game</binary>
    <mediatype>application/x-coingame</mediatype>
    <mediatype>application/x-coinset</mediatype>
  </provides>
  <releases>
    <release version="6.0.0" date="2027-01-02"/>
    <release version="5.0.0" date="2027-01-01"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
