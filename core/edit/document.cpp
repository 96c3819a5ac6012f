#include "core/edit/document.h"

#include "core/edit/held_changes.h"
#include "core/limits.h"
#include "core/scene/instance.h"
#include "core/text/text.h"

#include <algorithm>
#include <map>
#include <unordered_set>
#include <utility>

namespace orrery {
namespace {

struct Run {
    NodeId first;
    int count;
};

/// Splits nodes that are in tree order into runs of neighbouring siblings, each of which changes in one operation.
std::vector<Run> runsOf(const Scene& scene, const std::vector<NodeId>& ids) {
    std::vector<Run> runs;
    Place expected;
    for (const NodeId id : ids) {
        const Place place = scene.place(id);
        if (runs.empty() || place != expected) {
            runs.push_back({id, 0});
        }
        ++runs.back().count;
        expected = {place.parent, place.row + 1};
    }
    return runs;
}

} // namespace

/// Operations that have already run once, as one entry of the history.
class Document::UndoStep : public QUndoCommand {
public:
    UndoStep(Document& document, const QString& title, std::vector<Operation> operations)
        : QUndoCommand(title), document_(document), operations_(std::move(operations)),
          isInLesson_(document.lessonEditor_.shownStep().has_value()) {}

    const std::vector<Operation>& operations() const { return operations_; }

    void undo() override {
        prepare();
        takeBack(operations_);
        undone_ = true;
    }

    void redo() override {
        if (std::exchange(undone_, false)) {
            prepare();
            std::ranges::for_each(operations_, [](Operation& operation) { operation.apply(true); });
        }
    }

private:
    void prepare() {
        // A click in the history comes straight here, perhaps from under a preview.
        document_.cancelPreview();
        if (!isInLesson_) {
            // The history is running, and could not take the edit that leaving a step may make.
            document_.lessonEditor_.abandon();
        }
    }

    Document& document_;
    std::vector<Operation> operations_;
    bool isInLesson_;
    bool undone_ = false;
};

Document::Document() = default;

Document::~Document() {
    // A QUndoStack signals as it clears itself, when its listeners' owners may be half destroyed.
    history_.disconnect();
}

void Document::reset(Scene scene, std::vector<LessonStep> lesson) {
    lessonEditor_.reset(std::move(lesson));
    emit aboutToChange({});
    previewed_.clear();
    copies_.reset();
    scene_ = std::move(scene);
    emit changed({});
    history_.clear();
    lessonEditor_.announce();
}

void Document::asOneUndoStep(const QString& title, const std::function<void()>& edits) {
    commitPreview();
    ++openUndoSteps_;
    edits();
    const Outcome allowed = openUndoSteps_ == 1 ? finishPending() : Outcome();
    if (--openUndoSteps_ > 0) {
        return;
    }
    if (!allowed) {
        emit refused(allowed.error());
    } else if (!pending_.empty()) {
        push(title, std::exchange(pending_, {}));
    }
}

void Document::push(const QString& title, std::vector<Operation> operations) {
    const QStringList warnings = std::exchange(warnings_, {});
    if (std::ranges::any_of(operations, &Operation::isEdit)) {
        history_.push(new UndoStep(*this, title, std::move(operations)));
    }
    if (!warnings.isEmpty()) {
        emit warned(warnings);
    }
}

Outcome Document::finishPending() {
    const Result<QStringList> followed = copies_.finish();
    warnings_ = followed.value_or(QStringList());
    Outcome allowed = followed.and_then([this](const QStringList&) {
        return std::ranges::any_of(pending_, &Operation::changesScene) ? lessonEditor_.mayChangeScene() : Outcome();
    });
    if (!allowed) {
        std::vector<Operation> operations = std::exchange(pending_, {});
        takeBack(operations);
    }
    return allowed;
}

void Document::takeBack(std::vector<Operation>& operations) {
    std::for_each(operations.rbegin(), operations.rend(), [](Operation& operation) { operation.apply(false); });
}

void Document::run(Operation operation) {
    operation.apply(true);
    pending_.push_back(std::move(operation));
}

void Document::insert(const QString& title, Place place, std::vector<Node> added) {
    const auto count = static_cast<int>(std::ranges::count(added, place.parent, &Node::parent));
    if (scene_.size() + added.size() > mostNodes) {
        emit refused(tr("A scene has at most %1 nodes.").arg(mostNodes));
    } else if (count > 0) {
        asOneUndoStep(title, [&] {
            copies_.noteArrival(place.parent, added);
            run(exchangeSubtrees(place, count, std::move(added)));
        });
    }
}

void Document::remove(const QString& title, const std::vector<NodeId>& ids) {
    asOneUndoStep(title, [&] {
        const std::vector<Run> runs = runsOf(scene_, scene_.topmost(ids));
        // From the end, so that fewer siblings shift.
        for (auto siblings = runs.rbegin(); siblings != runs.rend(); ++siblings) {
            copies_.noteLeaving(scene_.place(siblings->first), siblings->count);
            run(exchangeSubtrees(scene_.place(siblings->first), siblings->count, {}));
        }
    });
}

Document::Operation Document::exchangeSubtrees(Place place, int count, std::vector<Node> held) {
    return {[this, place, count, held = std::move(held)](bool) mutable {
        const Change change{held.empty() ? Change::Kind::Remove : Change::Kind::Insert, place, count};
        emit aboutToChange(change);
        if (held.empty()) {
            held = scene_.take(place, count);
        } else {
            scene_.insert(place, std::exchange(held, {}));
        }
        copies_.forgetIndex();
        emit changed(change);
    }};
}

Outcome Document::canMove(const std::vector<NodeId>& ids, NodeId parent) const {
    const std::unordered_set<NodeId> moved(ids.begin(), ids.end());
    for (NodeId above = parent; above != worldId; above = scene_.node(above).parent) {
        if (moved.contains(above)) {
            return failure(tr("\"%1\" cannot go into its own subtree.").arg(oneLine(scene_.name(above))));
        }
    }
    return {};
}

Outcome Document::move(const QString& title, const std::vector<NodeId>& ids, Place place) {
    return canMove(ids, place.parent).map([&] {
        asOneUndoStep(title, [&] {
            const std::vector<NodeId> roots = scene_.topmost(ids);
            // A place inside a run would have earlier runs land in its midst.
            const std::unordered_set<NodeId> moved(roots.begin(), roots.end());
            while (place.row > 0 && moved.contains(scene_.children(place.parent)[place.row - 1])) {
                --place.row;
            }
            for (const Run& siblings : runsOf(scene_, roots)) {
                const Place from = scene_.place(siblings.first);
                if (from.parent == place.parent && from.row < place.row) {
                    place.row -= siblings.count;
                }
                if (from != place) {
                    copies_.noteLeaving(from, siblings.count);
                    copies_.noteArrival(place.parent, {});
                    run({[this, from, place, count = siblings.count](bool forward) {
                        applyMove(forward ? from : place, count, forward ? place : from);
                    }});
                }
                place.row += siblings.count;
            }
        });
    });
}

void Document::applyMove(Place from, int count, Place to) {
    const Change change{Change::Kind::Move, from, count, to};
    emit aboutToChange(change);
    scene_.move(from, count, to);
    copies_.forgetIndex();
    emit changed(change);
}

Outcome Document::check(const std::vector<ValueEdit>& edits) const {
    // A formula may name an input that comes with it.
    std::map<Address, const ValueEdit*> newInputs;
    for (const ValueEdit& edit : edits) {
        if (edit.property->type == ValueType::Records) {
            newInputs[edit.address] = &edit;
        }
    }
    for (const ValueEdit& edit : edits) {
        std::optional<Record> owner =
            edit.property->variables ? std::optional(scene_.record(edit.address)) : std::nullopt;
        if (const auto found = newInputs.find(edit.address); owner && found != newInputs.end()) {
            owner->setValue(*found->second->property, found->second->value);
        }
        if (const Outcome outcome = edit.property->check(edit.value, owner ? &*owner : nullptr); !outcome) {
            return failure(tr("%1 %2.").arg(translatedLabel(edit.property->label), outcome.error()));
        }
    }
    return {};
}

void Document::dropUnchanged(std::vector<ValueEdit>& edits) const {
    std::erase_if(
        edits, [&](const ValueEdit& edit) { return scene_.record(edit.address).value(*edit.property) == edit.value; });
}

void Document::swapValues(std::vector<ValueEdit>& edits) {
    Change change{.kind = Change::Kind::Values, .isCosmetic = true};
    for (ValueEdit& edit : edits) {
        change.isCosmetic = change.isCosmetic && edit.property->isCosmetic;
        Record& record = scene_.editRecord(edit.address);
        record.setValue(*edit.property, std::exchange(edit.value, record.value(*edit.property)));
        if (instance::describesLink(*edit.property) && edit.property != &instance::overrides) {
            copies_.forgetIndex();
        }
        if (change.nodes.empty() || change.nodes.back() != edit.address.node) {
            change.nodes.push_back(edit.address.node);
        }
    }
    // Swapping back has to go the other way round, in case a property is set twice.
    std::ranges::reverse(edits);
    if (!edits.empty()) {
        emit changed(change);
    }
}

Outcome Document::setValues(const QString& title, std::vector<ValueEdit> edits) {
    return check(edits).map([&] {
        asOneUndoStep(title, [&] {
            dropUnchanged(edits);
            if (std::vector<ValueEdit> tried = allowedBy(lessonEditor_.sliders_, scene_, edits); !tried.empty()) {
                run({.apply = [this, tried = std::move(tried)](bool) mutable { swapValues(tried); },
                     .changesScene = false,
                     .isEdit = false});
            } else if (!edits.empty() && lessonEditor_.isEditing()) {
                lessonEditor_.setValues(title, edits);
            } else if (!edits.empty()) {
                copies_.noteValues(edits);
                const Property* first = edits.front().property;
                const bool isAlone = std::ranges::count(edits, first, &ValueEdit::property) == std::ssize(edits);
                run({[this, held = HeldValues(std::move(edits))](bool) mutable {
                         held.swapWith(scene_, std::bind_front(&Document::swapValues, this));
                     },
                     isAlone ? first : nullptr});
            }
        });
    });
}

void Document::setParts(const QString& title, const std::vector<NodeId>& ids, Part part,
                        std::vector<std::vector<Record>> lists) {
    if (ids.empty()) {
        return;
    }
    asOneUndoStep(title, [&] {
        copies_.noteLists(ids, part);
        std::vector<HeldParts> held(std::move_iterator(lists.begin()), std::move_iterator(lists.end()));
        run({[this, ids, part, held = std::move(held)](bool) mutable {
            for (std::size_t index = 0; index < ids.size(); ++index) {
                held[index].swapWith(scene_.editParts(ids[index], part));
            }
            emit changed({.kind = Change::Kind::Parts, .nodes = ids});
        }});
    });
}

void Document::setInput(const QString& title, std::vector<Record> input) {
    asOneUndoStep(title, [&] {
        run({[this, input = std::move(input)](bool) mutable {
            scene_.input.swap(input);
            emit changed({.kind = Change::Kind::Input});
        }});
    });
}

Outcome Document::preview(const QString& title, const std::function<Outcome()>& edits) {
    cancelPreview();
    previewTitle_ = title;
    lastIdBeforePreview_ = scene_.lastId();
    ++openUndoSteps_;
    previewing_ = true;
    Outcome outcome = edits();
    if (const Outcome allowed = finishPending(); !allowed) {
        outcome = allowed;
    }
    previewing_ = false;
    --openUndoSteps_;
    previewed_ = std::exchange(pending_, {});
    if (!outcome) {
        cancelPreview();
    }
    return outcome;
}

void Document::commitPreview() {
    if (!previewed_.empty()) {
        push(previewTitle_, std::exchange(previewed_, {}));
    }
}

void Document::cancelPreview() {
    if (std::vector<Operation> operations = std::exchange(previewed_, {}); !operations.empty()) {
        takeBack(operations);
        scene_.rewindIds(lastIdBeforePreview_);
    }
}

void Document::undo() {
    commitPreview();
    history_.undo();
}

void Document::redo() {
    commitPreview();
    history_.redo();
}

bool Document::hasOnlySet(const Property& property) const {
    const auto setsIt = [&](const Operation& operation) { return operation.property == &property; };
    const auto [first, end] = std::minmax({history_.cleanIndex(), history_.index()});
    bool only = first >= 0 && std::ranges::all_of(previewed_, setsIt);
    for (int index = first; only && index < end; ++index) {
        only = std::ranges::all_of(static_cast<const UndoStep*>(history_.command(index))->operations(), setsIt);
    }
    return only;
}

void Document::markSaved() {
    commitPreview();
    history_.setClean();
}

} // namespace orrery
