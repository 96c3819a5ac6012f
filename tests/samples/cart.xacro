<?xml version="1.0"?>
<robot xmlns:xacro="http://www.ros.org/wiki/xacro" name="$(arg name)">
  <xacro:arg name="name" default="cart"/>
  <xacro:arg name="wheels" default="2"/>
  <xacro:property name="track" value="${2 * half}"/>
  <xacro:property name="half" value="0.25"/>
  <xacro:property name="sizes" value="${dict(front=[0.1, 0.04], rear=[0.15, 0.05])}"/>
  <xacro:macro name="wheel" params="index *origin side:=^|left size:=${sizes['rear' if count % 2 else 'front']}">
    <link name="${'%s_wheel%02d' % (side, index)}">
      <visual><geometry><cylinder radius="${size[0]}" length="${size[-1]}"/></geometry></visual>
    </link>
    <joint name="${side[:1].upper()}${index}" type="continuous">
      <parent link="body"/><child link="${side}_wheel0${index}"/><axis xyz="0 0 1"/>
      <xacro:insert_block name="origin"/>
    </joint>
  </xacro:macro>
  <xacro:macro name="wheels" params="count">
    <xacro:if value="${count > 0 and count not in (7, 8)}">
      <xacro:wheel index="${count}"><origin xyz="${count * 0.4} ${track} 0" rpy="${radians(90)} 0 0"/></xacro:wheel>
      <xacro:wheels count="${count - 1}"/>
    </xacro:if>
  </xacro:macro>
  <link name="body"><visual><geometry><box size="${' '.join(str(x / 10) for x in [9, 4, 2])}"/></geometry></visual></link>
  <xacro:wheels count="$(eval max(1, wheels))"/>
</robot>
