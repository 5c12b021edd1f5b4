MMSVersion=1
Name=Meks among tanks
BoardWidth=1
BoardHeight=1
Maps=hexlance-2
Factions=Blue,Red

Location_Blue=S
Unit_Blue_1=Charger CGR-1A1,Blue 1,4,5
Unit_Blue_2=Banshee BNC-3E,Blue 2,4,5

Location_Red=N
Unit_Red_1=Scorpion Light Tank (Standard),Red 1,4,5
Unit_Red_2=Vedette Medium Tank (Standard),Red 2,4,5
Unit_Red_3=Hetzer Wheeled Assault Gun (Standard),Red 3,4,5
