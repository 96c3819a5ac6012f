<?xml version="1.0"?>
<robot name="gripper">
  <material name="orange"><color rgba="1 0.5 0 1"/></material>
  <link name="base">
    <visual><geometry><cylinder radius="0.1" length="0.4"/></geometry><material name="orange"/></visual>
    <collision><geometry><box size="0.2 0.2 0.4"/></geometry></collision>
  </link>
  <link name="arm">
    <visual><geometry><mesh filename="package://samples/wedge.obj" scale="0.1 0.1 0.1"/></geometry></visual>
  </link>
  <link name="left"/>
  <link name="right"/>
  <joint name="elbow" type="revolute">
    <parent link="base"/><child link="arm"/>
    <origin xyz="0 0 0.2" rpy="0.1 0.2 0.3"/>
    <limit lower="0.5" upper="2"/>
  </joint>
  <joint name="left" type="prismatic">
    <parent link="arm"/><child link="left"/>
    <axis xyz="0 2 0"/>
    <limit lower="0.01" upper="0.04"/>
  </joint>
  <joint name="right" type="continuous">
    <parent link="arm"/><child link="right"/>
    <axis xyz="0 0 1"/>
    <mimic joint="left" multiplier="10" offset="0.25"/>
  </joint>
</robot>
