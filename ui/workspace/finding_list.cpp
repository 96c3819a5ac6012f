#include "ui/workspace/finding_list.h"

#include "core/animators/joint.h"

namespace orrery {

FindingList::FindingList(Document& document) : scene_(document.scene()) {
    // The wait lets the undo step end, which also brings the recording's frames.
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &FindingList::search);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        const auto hasJoints = [this](NodeId id) { return !joint::indexesIn(scene_.node(id)).empty(); };
        if (scene_.replay() != searched_) {
            soon_.start(0);
        } else if (searched_ &&
                   (change.isStructural() || change.isCosmetic || std::ranges::any_of(change.nodes, hasJoints))) {
            soon_.start(500);
        }
    });
}

void FindingList::search() {
    job_.stop();
    if (std::exchange(searched_, scene_.replay()) != scene_.replay()) {
        findings_.clear();
        isSearching_ = searched_ != nullptr;
        emit recordingsChanged();
        emit changed();
    }
    if (!searched_) {
        return;
    }
    job_.start([this, scene = scene_](const std::atomic_bool& stop) {
        std::vector<Finding> found;
        for (const PlayedRecording& played : scene.replay()->played) {
            std::ranges::move(stop ? std::vector<Finding>() : findingsOf(played, scene), std::back_inserter(found));
        }
        std::ranges::stable_sort(found, {}, &Finding::seconds);
        return [this, found] {
            if (std::exchange(isSearching_, false) || found != findings_) {
                findings_ = found;
                emit changed();
            }
        };
    });
}

} // namespace orrery
