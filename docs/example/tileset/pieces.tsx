<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pieces" tilewidth="256" tileheight="256" tilecount="20" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="hero">
  <image width="96" height="96" source="../sprites/start.png"/>
 </tile>
 <tile id="16" type="door">
  <properties>
   <property name="lock" value="none"/>
  </properties>
  <image width="96" height="96" source="../sprites/door.png"/>
 </tile>
 <tile id="17" type="door">
  <properties>
   <property name="lock" value="locked"/>
  </properties>
  <image width="96" height="96" source="../sprites/door-locked.png"/>
 </tile>
 <tile id="20" type="chest">
  <image width="96" height="96" source="../sprites/chest.png"/>
 </tile>
 <tile id="21" type="exit">
  <image width="96" height="96" source="../sprites/exit.png"/>
 </tile>
 <tile id="23" type="objective">
  <image width="96" height="96" source="../sprites/objective.png"/>
 </tile>
 <tile id="32" type="enemy">
  <properties>
   <property name="kind" value="skeleton"/>
  </properties>
  <image width="128" height="128" source="../sprites/skeleton.png"/>
 </tile>
 <tile id="33" type="enemy">
  <properties>
   <property name="kind" value="skeleton-archer"/>
  </properties>
  <image width="128" height="128" source="../sprites/skeleton-archer.png"/>
 </tile>
 <tile id="34" type="enemy">
  <properties>
   <property name="kind" value="zombie"/>
  </properties>
  <image width="128" height="128" source="../sprites/zombie.png"/>
 </tile>
 <tile id="35" type="enemy">
  <properties>
   <property name="kind" value="ghoul"/>
  </properties>
  <image width="128" height="128" source="../sprites/ghoul.png"/>
 </tile>
 <tile id="36" type="enemy">
  <properties>
   <property name="kind" value="wight"/>
  </properties>
  <image width="128" height="128" source="../sprites/wight.png"/>
 </tile>
 <tile id="48" type="enemy">
  <properties>
   <property name="kind" value="goblin"/>
  </properties>
  <image width="128" height="128" source="../sprites/goblin.png"/>
 </tile>
 <tile id="50" type="enemy">
  <properties>
   <property name="kind" value="orc"/>
  </properties>
  <image width="128" height="128" source="../sprites/orc.png"/>
 </tile>
 <tile id="80" type="enemy">
  <image width="128" height="128" source="../sprites/stranger.png"/>
 </tile>
 <tile id="96" type="trigger">
  <image width="96" height="96" source="../sprites/trigger.png"/>
 </tile>
 <tile id="97" type="lever">
  <image width="96" height="96" source="../sprites/lever.png"/>
 </tile>
 <tile id="98" type="trap">
  <image width="96" height="96" source="../sprites/trap.png"/>
 </tile>
 <tile id="99" type="captive">
  <image width="96" height="96" source="../sprites/cage.png"/>
 </tile>
 <tile id="100" type="door">
  <properties>
   <property name="lock" value="sealed"/>
  </properties>
  <image width="96" height="96" source="../sprites/door-sealed.png"/>
 </tile>
 <tile id="101" type="door">
  <properties>
   <property name="secret" value="true"/>
  </properties>
  <image width="96" height="96" source="../sprites/door-secret.png"/>
 </tile>
</tileset>
