MMSVersion=1
Name=Lance against lance
BoardWidth=2
BoardHeight=1
Maps=hexlance-1,hexlance-2
Factions=Blue,Red

Location_Blue=W
Unit_Blue_1=Marauder MAD-3R,Blue 1,4,5
Unit_Blue_2=Catapult CPLT-C1,Blue 2,4,5
Unit_Blue_3=Hunchback HBK-4G,Blue 3,4,5
Unit_Blue_4=Phoenix Hawk PXH-1,Blue 4,4,5

Location_Red=E
Unit_Red_1=Marauder MAD-3R,Red 1,4,5
Unit_Red_2=Catapult CPLT-C1,Red 2,4,5
Unit_Red_3=Hunchback HBK-4G,Red 3,4,5
Unit_Red_4=Phoenix Hawk PXH-1,Red 4,4,5
