#pragma once

namespace orrery {

/// Keys of every sort, paths, look-ats, handovers and formulas that read the scene. Nothing in it is stepped or solved,
/// and nothing shears.
inline constexpr const char* riggedScene = R"json({"orrery": 2, "frames": 240, "nodes": [
{"id": 1, "name": "Door", "rotationOrder": "zxy", "animators": [
 {"kind": "keyframes", "property": "angles", "interpolation": "smooth", "times": [0, 1, 2.5], "values": [[0, 0, 5], [20, 135, 5], [-10, 270, 5]]}]},
{"id": 2, "name": "Mixed", "animators": [
 {"kind": "keyframes", "property": "position", "interpolation": ["ease", "step", "linear", "smooth", "smooth", "cubic"],
  "times": [0.1, 0.6, 1, 1.5, 1.9, 2.6, 3], "values": [[3, 0, 1], [4, 2, 1], [5, 1, 2], [3, 3, 2], [2, 4, 3], [1, 6, 2], [4, 1, 3]]},
 {"kind": "keyframes", "property": "rotation", "interpolation": ["linear", "ease", "step", "cubic"],
  "times": [0, 1, 1.7, 2.2, 3], "values": [[0, 0, 0, 1], [0, -1, 0, -1], [1, 2, 0, 1], [0, 0, 1, 0], [1, 0, -1, 1]]},
 {"kind": "keyframes", "property": "scale", "interpolation": "ease", "times": [0, 2], "values": [[1, 1, 1], [2, 2, 2]]}]},
{"id": 3, "name": "Finger", "parent": 1, "position": [1, 0, 0], "animators": [
 {"kind": "joint", "name": "grip", "channel": "rotate", "axis": [0, 0, 1], "min": -20, "max": 45,
  "interpolation": "ease", "times": [0, 1, 3], "values": [0, 80, -60]}]},
{"id": 4, "name": "Thumb", "position": [0, 0, -2], "animators": [
 {"kind": "joint", "channel": "move", "axis": [1, 1, 0], "mimic": {"node": 3, "multiplier": -0.02, "offset": 0.5}}]},
{"id": 5, "name": "Camera", "animators": [
 {"kind": "path", "points": [[0, 1, 6], [4, 2, 4], [4, 2, 4], [6, 1, -1], [1, 3, -5]], "speed": 6, "distance": -1},
 {"kind": "lookAt", "target": 6, "axis": [0, 0, -1]}]},
{"id": 6, "name": "Cart", "parent": 2, "position": [1, 1, 1], "rotation": [10, 20, 30], "animators": [
 {"kind": "path", "points": [[0, 0, 0], [2, 0, 0], [2, 1, 2], [-1, 0, 1]], "closed": true, "speed": 0, "axis": [1, 0, 0],
  "distance": {"times": [0, 3], "values": [-4, 17], "interpolation": "ease"},
  "weight": {"times": [0.2, 1.2, 2.4, 3.5], "values": [0, 1, 1, 0.25]}},
 {"kind": "sine", "channel": "move", "axis": [0, 1, 0], "amplitude": 0.2, "period": 1}]},
{"id": 7, "name": "Watcher", "position": [-3, 1, 0], "rotation": [0, 100, 0], "animators": [
 {"kind": "lookAt", "target": 8, "weight": {"times": [0.5, 2], "values": [0, 1], "interpolation": "ease"}}]},
{"id": 8, "name": "Watched", "animators": [
 {"kind": "linear", "channel": "move", "space": "parent", "axis": [-1, 1, 2], "rate": 1}, {"kind": "lookAt", "target": 7}]},
{"id": 9, "name": "Part", "parent": 1, "position": [0, 2, 0], "animators": [
 {"kind": "handover", "times": [0.5, 1.31, 2.7], "to": [10, 0, 6]}]},
{"id": 10, "name": "Gauge", "animators": [
 {"kind": "formula", "channel": "move", "space": "parent", "axis": [0, 1, 0], "expression": "lerp(Gap, side, smoothstep(0, 2, t))",
  "inputs": [{"name": "gap", "node": 5, "in": 1, "quantity": "distance"}, {"name": "side", "node": 8, "quantity": "z"}]},
 {"kind": "formula", "channel": "rotate", "axis": [1, 0, 0], "expression": "2 * tick - class",
  "inputs": [{"name": "tick", "node": 3, "joint": "grip"}, {"name": "class", "node": 11, "in": 2, "quantity": "x"}]}]},
{"id": 11, "name": "Overhead", "position": [0, 5, -2]},
{"id": 12, "name": "Below", "position": [0, 0, -2], "animators": [{"kind": "lookAt", "target": 11}]}]})json";

/// An arm whose tool follows a keyed target from frame 30 on, a finger that mimics its elbow, and a ball that trails
/// it.
inline constexpr const char* reachingScene = R"json({"orrery": 2, "frames": 180, "nodes": [
{"id": 1, "name": "Base", "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 1, 0]}]},
{"id": 2, "name": "Upper", "parent": 1, "position": [0, 1, 0], "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1], "value": 40}]},
{"id": 3, "name": "Lower", "parent": 2, "position": [3, 0, 0], "animators": [
 {"kind": "joint", "channel": "rotate", "axis": [0, 0, 1], "value": -70, "min": -160, "max": -5}]},
{"id": 4, "name": "Tool", "parent": 3, "position": [3, 0, 0], "animators": [
 {"kind": "reach", "target": 5, "weight": {"times": [0, 0.5], "values": [0, 1], "interpolation": "ease"}}]},
{"id": 5, "name": "Target", "animators": [
 {"kind": "keyframes", "property": "position", "interpolation": "smooth", "times": [0, 1.5, 3], "values": [[4, 1, 1], [3, 3, -2], [5, 0, -1]]}]},
{"id": 6, "name": "Finger", "parent": 4, "animators": [
 {"kind": "joint", "channel": "move", "axis": [0, 0, 1], "mimic": {"node": 3, "multiplier": 0.01}}]},
{"id": 7, "name": "Ball", "parent": 4, "position": [0, -1, 0], "animators": [{"kind": "follow", "rate": 0.1}]}]})json";

} // namespace orrery
