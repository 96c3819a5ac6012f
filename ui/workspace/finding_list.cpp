#include "ui/workspace/finding_list.h"

namespace orrery {

FindingList::FindingList(Document& document) : scene_(document.scene()) {
    // The wait lets the undo step end, which also brings the recording's frames.
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &FindingList::search);
    connect(&document, &Document::changed, this, [this] {
        if (scene_.replay() != searched_) {
            soon_.start();
        }
    });
}

void FindingList::search() {
    job_.stop();
    findings_.clear();
    searched_ = scene_.replay();
    isSearching_ = searched_ != nullptr;
    emit changed();
    if (!isSearching_) {
        return;
    }
    job_.start([this, scene = scene_](const std::atomic_bool& stop) {
        std::vector<Finding> found;
        for (const PlayedRecording& played : scene.replay()->played) {
            std::ranges::move(stop ? std::vector<Finding>() : findingsOf(played, scene), std::back_inserter(found));
        }
        std::ranges::stable_sort(found, {}, &Finding::seconds);
        return [this, found] {
            findings_ = found;
            isSearching_ = false;
            emit changed();
        };
    });
}

} // namespace orrery
