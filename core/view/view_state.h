#pragma once

#include "core/scene/scene.h"
#include "core/view/camera.h"

#include <map>
#include <set>

namespace orrery {

enum class Isolation { Off, Alone, WithDescendants };
enum class Labelling { All, Selected, None };
enum class GridPlane { Ground, YZ, XZ, XY };

namespace panes {
extern const Typed<bool> grid;
extern const Typed<GridPlane> gridPlane;
extern const Typed<bool> shadow;
extern const Typed<Labelling> labels;
extern const Typed<bool> coordinates;
extern const Typed<Isolation> isolate;
extern const Typed<bool> allFrames;
extern const Typed<bool> orthographic;
extern const Typed<double> fov;
extern const Typed<bool> throughCamera;
extern const Schema schema;
} // namespace panes

namespace cameras {
extern const Schema schema;
} // namespace cameras

namespace playback {
extern const Typed<double> tick;
extern const Typed<bool> playing;
extern const Typed<bool> loop;
extern const Typed<double> speed;
extern const Schema schema;
} // namespace playback

inline constexpr int maximumPanes = 4;

/// The ids in here may name deleted nodes, so that undoing the deletion brings the pane back as it was.
struct PaneState {
    NodeId chosenFrame = worldId;
    Record options{panes::schema};
    /// The frames whose grids show faintly, beside the pane's own.
    std::set<NodeId> otherGrids{worldId};
    /// The camera for each frame in which the user has moved it.
    std::map<NodeId, Record> cameras = {};
    /// Besides the selection, as many nodes are labelled as fit well. No file holds it, since every new pane has it,
    /// and so every new project would need a later version of the format.
    bool fitsMoreLabels = false;

    /// As the editor makes a pane. One that a file leaves at its defaults labels every node instead.
    static PaneState withFewLabels(NodeId frame = worldId);
    /// The axis that the grids' plane lies across.
    int gridNormal(const Convention& convention) const;

    /// The chosen frame, or the world while that node is deleted.
    NodeId frame(const Scene& scene) const { return scene.contains(chosenFrame) ? chosenFrame : worldId; }
    /// The camera in this frame: where it was left, or else the default one.
    Camera camera(NodeId frame) const;
    /// False while the camera has at most a direction, and is left to take in the whole scene from there.
    bool isPlaced(NodeId frame) const;
    void keepDirection(NodeId frame, const Camera& camera);
    void keepCamera(NodeId frame, const Camera& camera);

    bool operator==(const PaneState&) const = default;
};

/// How a project was left. It is saved with the scene, but changing it is not an edit.
struct ViewState {
    Record playback{playback::schema};
    std::vector<PaneState> panes{PaneState()};
    /// Trails, plots and the like. They too may name deleted nodes.
    std::vector<Record> overlays = {};

    bool operator==(const ViewState&) const = default;
};

} // namespace orrery
