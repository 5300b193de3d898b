<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon" tilewidth="64" tileheight="64" tilecount="384" columns="16">
 <image source="dungeon.png" width="1024" height="1536"/>
 <tile id="0">
  <properties>
   <property name="name" value="crypt-floor-0"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="crypt-floor-1"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="crypt-floor-2"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="crypt-floor-3"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="crypt-floor-4"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="crypt-floor-5"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="crypt-floor-6"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="crypt-floor-7"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="crypt-wall"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="crypt-rock"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="crypt-wall-0"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="crypt-wall-1"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="crypt-wall-2"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="crypt-wall-3"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="crypt-wall-4"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="crypt-wall-5"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="crypt-wall-6"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="crypt-wall-7"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="crypt-wall-8"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="crypt-wall-9"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="crypt-wall-10"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="crypt-wall-11"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="crypt-wall-12"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="crypt-wall-13"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="crypt-wall-14"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="crypt-wall-15"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="crypt-pit-0"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="crypt-pit-1"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="crypt-pit-2"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="crypt-pit-3"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="crypt-pit-4"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="crypt-pit-5"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="crypt-pit-6"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="crypt-pit-7"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="crypt-pit-8"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="crypt-pit-9"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="crypt-pit-10"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="crypt-pit-11"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="crypt-pit-12"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="crypt-pit-13"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="crypt-pit-14"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="crypt-pit-15"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="crypt-water-0"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="crypt-water-1"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="crypt-water-2"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="crypt-water-3"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="crypt-water-4"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="crypt-water-5"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="crypt-water-6"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="crypt-water-7"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="crypt-water-8"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="crypt-water-9"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="crypt-water-10"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="crypt-water-11"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="crypt-water-12"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="crypt-water-13"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="name" value="crypt-water-14"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="name" value="crypt-water-15"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="crypt-hanging-0"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="crypt-hanging-1"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="crypt-hanging-2"/>
   <property name="theme" value="crypt"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="warren-floor-0"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="warren-floor-1"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="warren-floor-2"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="warren-floor-3"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="warren-floor-4"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="warren-floor-5"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="name" value="warren-floor-6"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="name" value="warren-floor-7"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="name" value="warren-wall"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="name" value="warren-rock"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="name" value="warren-wall-0"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="warren-wall-1"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="warren-wall-2"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="name" value="warren-wall-3"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="warren-wall-4"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="name" value="warren-wall-5"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="warren-wall-6"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="name" value="warren-wall-7"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="name" value="warren-wall-8"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="warren-wall-9"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="name" value="warren-wall-10"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="name" value="warren-wall-11"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="name" value="warren-wall-12"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="name" value="warren-wall-13"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="name" value="warren-wall-14"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="name" value="warren-wall-15"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="name" value="warren-pit-0"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="name" value="warren-pit-1"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="name" value="warren-pit-2"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="name" value="warren-pit-3"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="name" value="warren-pit-4"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="name" value="warren-pit-5"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="name" value="warren-pit-6"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="name" value="warren-pit-7"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="name" value="warren-pit-8"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="name" value="warren-pit-9"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="name" value="warren-pit-10"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="name" value="warren-pit-11"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="name" value="warren-pit-12"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="name" value="warren-pit-13"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="name" value="warren-pit-14"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="name" value="warren-pit-15"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="warren-water-0"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="warren-water-1"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="warren-water-2"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="name" value="warren-water-3"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="name" value="warren-water-4"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="name" value="warren-water-5"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="name" value="warren-water-6"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="name" value="warren-water-7"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="name" value="warren-water-8"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="name" value="warren-water-9"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="name" value="warren-water-10"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="name" value="warren-water-11"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="name" value="warren-water-12"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="name" value="warren-water-13"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="name" value="warren-water-14"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="name" value="warren-water-15"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="name" value="warren-hanging-0"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="name" value="warren-hanging-1"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="name" value="warren-hanging-2"/>
   <property name="theme" value="warren"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="name" value="laboratory-floor-0"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="name" value="laboratory-floor-1"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="name" value="laboratory-floor-2"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="name" value="laboratory-floor-3"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="name" value="laboratory-floor-4"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="name" value="laboratory-floor-5"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="name" value="laboratory-floor-6"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="name" value="laboratory-floor-7"/>
   <property name="terrain" value="floor"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="name" value="laboratory-wall"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="name" value="laboratory-rock"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="name" value="laboratory-wall-0"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="name" value="laboratory-wall-1"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="name" value="laboratory-wall-2"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="name" value="laboratory-wall-3"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="name" value="laboratory-wall-4"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="name" value="laboratory-wall-5"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="name" value="laboratory-wall-6"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="name" value="laboratory-wall-7"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="name" value="laboratory-wall-8"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="name" value="laboratory-wall-9"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="name" value="laboratory-wall-10"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="name" value="laboratory-wall-11"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="name" value="laboratory-wall-12"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="name" value="laboratory-wall-13"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="name" value="laboratory-wall-14"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="name" value="laboratory-wall-15"/>
   <property name="terrain" value="wall"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="name" value="laboratory-pit-0"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="name" value="laboratory-pit-1"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="name" value="laboratory-pit-2"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="name" value="laboratory-pit-3"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="name" value="laboratory-pit-4"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="name" value="laboratory-pit-5"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="name" value="laboratory-pit-6"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="name" value="laboratory-pit-7"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="name" value="laboratory-pit-8"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="name" value="laboratory-pit-9"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="name" value="laboratory-pit-10"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="name" value="laboratory-pit-11"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="name" value="laboratory-pit-12"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="name" value="laboratory-pit-13"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="name" value="laboratory-pit-14"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="name" value="laboratory-pit-15"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="name" value="laboratory-water-0"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="name" value="laboratory-water-1"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="name" value="laboratory-water-2"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="name" value="laboratory-water-3"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="name" value="laboratory-water-4"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="name" value="laboratory-water-5"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="name" value="laboratory-water-6"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="name" value="laboratory-water-7"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="name" value="laboratory-water-8"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="name" value="laboratory-water-9"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="name" value="laboratory-water-10"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="name" value="laboratory-water-11"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="name" value="laboratory-water-12"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="name" value="laboratory-water-13"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="name" value="laboratory-water-14"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="name" value="laboratory-water-15"/>
   <property name="terrain" value="pit"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="name" value="laboratory-hanging-0"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="name" value="laboratory-hanging-1"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="name" value="laboratory-hanging-2"/>
   <property name="theme" value="laboratory"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="name" value="shadow-0"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="name" value="shadow-1"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="name" value="shadow-2"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="name" value="shadow-3"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="name" value="shadow-4"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="name" value="shadow-5"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="name" value="shadow-6"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="name" value="shadow-7"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="name" value="shadow-8"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="name" value="shadow-9"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="name" value="shadow-10"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="name" value="shadow-11"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="name" value="shadow-12"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="name" value="shadow-13"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="name" value="shadow-14"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="name" value="shadow-15"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="name" value="table"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="name" value="barrel"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="name" value="crate"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="name" value="sarcophagus"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="name" value="altar"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="name" value="rubble"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="name" value="workbench"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="name" value="sacks"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="name" value="cauldron"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="name" value="urns"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="name" value="pillar"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="name" value="bookcase"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="name" value="statue"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="name" value="vat"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="name" value="totem"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="name" value="boiler"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="name" value="stalagmite"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="name" value="cracks"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="name" value="moss"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="name" value="blood"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="name" value="slime"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="name" value="puddle"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="name" value="cobweb-nw"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="name" value="cobweb-ne"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="name" value="drain"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="name" value="runes"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="name" value="straw"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="name" value="mushrooms"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="name" value="pebbles"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="name" value="papers"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="name" value="chain"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="name" value="torch-glow"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="name" value="rug-0"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="name" value="rug-1"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="name" value="rug-2"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="name" value="rug-3"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="name" value="rug-4"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="name" value="rug-5"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="name" value="rug-6"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="name" value="rug-7"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="name" value="rug-8"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="name" value="torch"/>
  </properties>
  <animation>
   <frame tileid="368" duration="160"/>
   <frame tileid="369" duration="160"/>
   <frame tileid="370" duration="160"/>
  </animation>
 </tile>
 <tile id="369">
  <properties>
   <property name="name" value="torch-1"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="name" value="torch-2"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="name" value="candles"/>
  </properties>
  <animation>
   <frame tileid="372" duration="160"/>
   <frame tileid="373" duration="160"/>
   <frame tileid="374" duration="160"/>
  </animation>
 </tile>
 <tile id="373">
  <properties>
   <property name="name" value="candles-1"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="name" value="candles-2"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="name" value="brazier"/>
   <property name="terrain" value="cover"/>
  </properties>
  <animation>
   <frame tileid="376" duration="160"/>
   <frame tileid="377" duration="160"/>
   <frame tileid="378" duration="160"/>
  </animation>
 </tile>
 <tile id="377">
  <properties>
   <property name="name" value="brazier-1"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="name" value="brazier-2"/>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="crypt-wall" type="edge" tile="16">
   <wangcolor name="crypt-wall" color="#dba432" tile="16" probability="1"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="25" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="crypt-pit" type="edge" tile="32">
   <wangcolor name="crypt-pit" color="#dba432" tile="32" probability="1"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="39" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="41" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="43" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="44" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="45" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="46" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="crypt-water" type="edge" tile="48">
   <wangcolor name="crypt-water" color="#dba432" tile="48" probability="1"/>
   <wangtile tileid="49" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="53" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="54" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="55" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="56" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="57" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="58" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="59" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="60" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="61" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="62" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="63" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="crypt-hanging" type="edge" tile="64">
   <wangcolor name="crypt-hanging" color="#dba432" tile="64" probability="1"/>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="73" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="77" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="78" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="79" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="warren-wall" type="edge" tile="96">
   <wangcolor name="warren-wall" color="#dba432" tile="96" probability="1"/>
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="101" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="103" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="104" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="105" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="106" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="107" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="108" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="109" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="110" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="111" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="warren-pit" type="edge" tile="112">
   <wangcolor name="warren-pit" color="#dba432" tile="112" probability="1"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="117" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="118" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="120" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="121" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="123" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="124" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="125" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="126" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="warren-water" type="edge" tile="128">
   <wangcolor name="warren-water" color="#dba432" tile="128" probability="1"/>
   <wangtile tileid="129" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="135" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="137" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="140" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="141" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="142" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="143" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="warren-hanging" type="edge" tile="144">
   <wangcolor name="warren-hanging" color="#dba432" tile="144" probability="1"/>
   <wangtile tileid="145" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="148" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="149" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="150" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="151" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="152" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="153" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="154" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="155" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="156" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="157" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="158" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="159" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="laboratory-wall" type="edge" tile="176">
   <wangcolor name="laboratory-wall" color="#dba432" tile="176" probability="1"/>
   <wangtile tileid="177" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="178" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="179" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="180" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="181" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="182" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="183" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="184" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="185" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="186" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="187" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="188" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="189" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="190" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="191" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="laboratory-pit" type="edge" tile="192">
   <wangcolor name="laboratory-pit" color="#dba432" tile="192" probability="1"/>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="196" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="198" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="199" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="201" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="202" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="203" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="204" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="205" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="206" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="207" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="laboratory-water" type="edge" tile="208">
   <wangcolor name="laboratory-water" color="#dba432" tile="208" probability="1"/>
   <wangtile tileid="209" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="210" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="211" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="212" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="213" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="214" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="215" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="216" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="217" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="218" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="219" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="220" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="221" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="222" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="223" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="laboratory-hanging" type="edge" tile="224">
   <wangcolor name="laboratory-hanging" color="#dba432" tile="224" probability="1"/>
   <wangtile tileid="225" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="228" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="229" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="230" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="231" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="232" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="233" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="234" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="235" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="236" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="237" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="238" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="239" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
