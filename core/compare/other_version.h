#pragma once

#include "core/eval/compiled_scene.h"

namespace orrery {

/// Another file's scene, to be shown beside the open one as a ghost that follows the same joints.
class OtherVersion {
public:
    OtherVersion(QString path, Scene scene, MeshLibrary library);

    const QString& path() const { return path_; }
    const Scene& scene() const { return scene_; }

    struct Ghost {
        std::span<const ShapeInstance> shapes;
        /// Into the open scene's world.
        Affine worldFromNode;
    };
    /// Its nodes that are not just where the open scene has them.
    std::vector<Ghost> ghostsBeside(const Scene& open, const Evaluator& evaluator, const Moment& moment);

private:
    QString path_;
    Scene scene_;
    /// The same with the open scene's joint values.
    Scene posed_;
    CompiledScene compiled_;
    /// From its own ids.
    std::unordered_map<NodeId, NodeId> match_;
    std::optional<Rig> matchedRig_;
};

} // namespace orrery
