#include "ui/workspace/animator_clipboard.h"

#include "core/animators/joint.h"
#include "core/animators/presets.h"
#include "core/edit/node_edits.h"

namespace orrery {

AnimatorClipboard::AnimatorClipboard(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.kind == Change::Kind::Reset) {
            hold({});
        }
    });
}

void AnimatorClipboard::hold(std::vector<Record> animators) {
    animators_ = std::move(animators);
    for (Record& animator : animators_) {
        // A joint is found by its name, so a copy goes by that of its own node.
        animator.set(joint::name, {});
    }
    emit changed();
}

void AnimatorClipboard::pasteOnto(const std::vector<NodeId>& ids) {
    const QString what =
        animators_.size() == 1 ? animatorName(animators_.front()) : tr("%1 animators").arg(animators_.size());
    editParts(document_, tr("Paste %1 onto %2").arg(what, nodesInWords(document_.scene(), ids)), ids, Part::Animator,
              [this](const Node&, std::vector<Record>& records) {
                  for (const Record& animator : animators_) {
                      const auto rival = std::ranges::find_if(
                          records, [&](const Record& other) { return !hasRoomFor({&other, 1}, animator); });
                      if (rival == records.end()) {
                          records.push_back(animator);
                      } else {
                          *rival = animator;
                      }
                  }
              });
}

} // namespace orrery
