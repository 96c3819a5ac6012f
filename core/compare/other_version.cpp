#include "core/compare/other_version.h"

#include "core/compare/differences.h"
#include "core/math/roundoff.h"

namespace orrery {

OtherVersion::OtherVersion(QString path, Scene scene, MeshLibrary library)
    : path_(std::move(path)), scene_(std::move(scene)), posed_(scene_), compiled_(posed_, std::move(library)) {}

std::vector<OtherVersion::Ghost> OtherVersion::ghostsBeside(const Scene& open, const Evaluator& evaluator,
                                                            const Moment& moment) {
    const Rig& rig = evaluator.rig();
    if (!matchedRig_ || !matchedRig_->hasTreeOf(rig)) {
        match_ = matchByName(scene_, open);
        matchedRig_ = rig;
    }
    Change change{Change::Kind::Values};
    for (const Joint& own : compiled_.rig().joints()) {
        const NodeId id = match_.contains(own.address.node) ? match_.at(own.address.node) : worldId;
        const auto index =
            static_cast<std::size_t>(&own - compiled_.rig().joints(compiled_.rig().slot(own.address.node)).data());
        if (const std::span<const Joint> theirs = rig.joints(rig.slot(id)); !own.mimics() && index < theirs.size()) {
            Record& record = posed_.editRecord(own.address);
            const Record before = record;
            if (record.set(joint::value, evaluator.jointValue(theirs[index], moment)).set(joint::isHeld, true) !=
                before) {
                change.nodes.push_back(own.address.node);
            }
        }
    }
    compiled_.follow(change);

    const InFrame<Pose> mine =
        compiled_.evaluator().poseIn(worldId, Moment::atSeconds(moment.seconds, compiled_.rig().fps()));
    const InFrame<Pose> theirs = evaluator.poseIn(worldId, moment);
    const Affine axes{scene_.convention().into(open.convention())};
    std::vector<Ghost> ghosts;
    for (Slot slot = 1; mine && theirs && slot < compiled_.rig().size(); ++slot) {
        const NodeId id = compiled_.rig().id(slot);
        const Affine placed = axes * (*mine)[slot];
        const bool isSame = match_.contains(id) &&
                            isNearly(placed * Affine{glm::transpose(axes.linear)}, (*theirs)[rig.slot(match_.at(id))]);
        if (!isSame && compiled_.shapes().isVisible(slot) && isFinite(placed)) {
            ghosts.push_back({compiled_.shapes().shapes(slot), placed});
        }
    }
    return ghosts;
}

} // namespace orrery
