<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pieces" tilewidth="256" tileheight="256" tilecount="47" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="hero">
  <image width="96" height="96" source="../sprites/start.png"/>
 </tile>
 <tile id="1" type="hero">
  <properties>
   <property name="kind" value="berserker"/>
  </properties>
  <image width="128" height="128" source="../sprites/berserker.png"/>
 </tile>
 <tile id="2" type="hero">
  <properties>
   <property name="kind" value="shieldbearer"/>
  </properties>
  <image width="128" height="128" source="../sprites/shieldbearer.png"/>
 </tile>
 <tile id="3" type="hero">
  <properties>
   <property name="kind" value="ranger"/>
  </properties>
  <image width="128" height="128" source="../sprites/ranger.png"/>
 </tile>
 <tile id="4" type="hero">
  <properties>
   <property name="kind" value="mage"/>
  </properties>
  <image width="128" height="128" source="../sprites/mage.png"/>
 </tile>
 <tile id="5" type="hero">
  <properties>
   <property name="kind" value="priest"/>
  </properties>
  <image width="128" height="128" source="../sprites/priest.png"/>
 </tile>
 <tile id="6" type="hero">
  <properties>
   <property name="kind" value="rogue"/>
  </properties>
  <image width="128" height="128" source="../sprites/rogue.png"/>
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
 <tile id="18" type="door">
  <properties>
   <property name="lock" value="warded"/>
  </properties>
  <image width="96" height="96" source="../sprites/door-warded.png"/>
 </tile>
 <tile id="20" type="chest">
  <image width="96" height="96" source="../sprites/chest.png"/>
 </tile>
 <tile id="21" type="exit">
  <image width="96" height="96" source="../sprites/exit.png"/>
 </tile>
 <tile id="22" type="bones">
  <image width="96" height="96" source="../sprites/bones.png"/>
 </tile>
 <tile id="23" type="objective">
  <image width="96" height="96" source="../sprites/objective.png"/>
 </tile>
 <tile id="24" type="objective">
  <image width="96" height="96" source="../sprites/bomb.png"/>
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
 <tile id="37" type="enemy">
  <properties>
   <property name="kind" value="bone-giant"/>
  </properties>
  <image width="192" height="192" source="../sprites/bone-giant.png"/>
 </tile>
 <tile id="38" type="enemy">
  <properties>
   <property name="kind" value="necromancer"/>
  </properties>
  <image width="128" height="128" source="../sprites/necromancer.png"/>
 </tile>
 <tile id="48" type="enemy">
  <properties>
   <property name="kind" value="goblin"/>
  </properties>
  <image width="128" height="128" source="../sprites/goblin.png"/>
 </tile>
 <tile id="49" type="enemy">
  <properties>
   <property name="kind" value="goblin-archer"/>
  </properties>
  <image width="128" height="128" source="../sprites/goblin-archer.png"/>
 </tile>
 <tile id="50" type="enemy">
  <properties>
   <property name="kind" value="orc"/>
  </properties>
  <image width="128" height="128" source="../sprites/orc.png"/>
 </tile>
 <tile id="51" type="enemy">
  <properties>
   <property name="kind" value="wolf"/>
  </properties>
  <image width="128" height="128" source="../sprites/wolf.png"/>
 </tile>
 <tile id="52" type="enemy">
  <properties>
   <property name="kind" value="shaman"/>
  </properties>
  <image width="128" height="128" source="../sprites/shaman.png"/>
 </tile>
 <tile id="53" type="enemy">
  <properties>
   <property name="kind" value="troll"/>
  </properties>
  <image width="192" height="192" source="../sprites/troll.png"/>
 </tile>
 <tile id="54" type="enemy">
  <properties>
   <property name="kind" value="warlord"/>
  </properties>
  <image width="128" height="128" source="../sprites/warlord.png"/>
 </tile>
 <tile id="55" type="enemy">
  <properties>
   <property name="kind" value="wyrm"/>
  </properties>
  <image width="256" height="256" source="../sprites/wyrm.png"/>
 </tile>
 <tile id="64" type="enemy">
  <properties>
   <property name="kind" value="clone"/>
  </properties>
  <image width="128" height="128" source="../sprites/clone.png"/>
 </tile>
 <tile id="65" type="enemy">
  <properties>
   <property name="kind" value="sentinel"/>
  </properties>
  <image width="128" height="128" source="../sprites/sentinel.png"/>
 </tile>
 <tile id="66" type="enemy">
  <properties>
   <property name="kind" value="needler"/>
  </properties>
  <image width="128" height="128" source="../sprites/needler.png"/>
 </tile>
 <tile id="67" type="enemy">
  <properties>
   <property name="kind" value="chirurgeon"/>
  </properties>
  <image width="128" height="128" source="../sprites/chirurgeon.png"/>
 </tile>
 <tile id="68" type="enemy">
  <properties>
   <property name="kind" value="vat-brute"/>
  </properties>
  <image width="192" height="192" source="../sprites/vat-brute.png"/>
 </tile>
 <tile id="69" type="enemy">
  <properties>
   <property name="kind" value="alchemist"/>
  </properties>
  <image width="128" height="128" source="../sprites/alchemist.png"/>
 </tile>
 <tile id="80" type="enemy">
  <image width="128" height="128" source="../sprites/stranger.png"/>
 </tile>
 <tile id="81" type="enemy">
  <properties>
   <property name="kind" value="rattler"/>
  </properties>
  <image width="128" height="128" source="../sprites/rattler.png"/>
 </tile>
 <tile id="82" type="enemy">
  <properties>
   <property name="kind" value="homunculus"/>
  </properties>
  <image width="128" height="128" source="../sprites/homunculus.png"/>
 </tile>
 <tile id="83" type="lair">
  <image width="96" height="96" source="../sprites/lair.png"/>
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
 <tile id="102" type="chest">
  <properties>
   <property name="item" value="rusty-key"/>
  </properties>
  <image width="96" height="96" source="../sprites/key.png"/>
 </tile>
</tileset>
