#include "ui/workspace/workspace.h"

#include "core/edit/scene_size.h"
#include "core/math/roundoff.h"
#include "core/scene/instance.h"
#include "core/text/text.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>

#include <utility>

namespace orrery {

Workspace::Workspace() {
    // These come before any panel's connections, so a panel that hears of a change finds all of this up to date.
    connect(&document_, &Document::aboutToChange, this, &Workspace::beforeChange);
    connect(&document_, &Document::changed, this, &Workspace::afterChange);
    connect(&document_.history(), &QUndoStack::indexChanged, this, &Workspace::afterUndoStep);
    connect(&take_, &Take::changed, this, [this] {
        fitTimeline();
        exactSteps_.outdate();
        // The same frame may now have another pose.
        emit clock_.moved();
    });
    connect(&document_, &Document::refused, this, &Workspace::refused);
    // What a refused deletion has brought back is selected again.
    connect(&document_, &Document::refused, this, &Workspace::afterUndoStep);
    connect(&selection_, &Selection::changed, this, [this] {
        if (!selection_.isEmpty() && !isGoingToField_ &&
            selection_.current() != explainOptions_[explainOptions::node]) {
            explainOptions_.set(explainOptions::swapped, -1);
            explainOptions_.set(explainOptions::node, selection_.current());
        }
    });
    connect(&document_.lessonEditor(), &LessonEditor::stepShown, this, [this] {
        explainOptions_.set(explainOptions::stepping, false);
        explainOptions_.set(explainOptions::step, 0);
        if (document_.lessonEditor().isPresenting()) {
            selection_.set({});
        }
    });
    connect(&findings_, &FindingList::recordingsChanged, this, &Workspace::remarkOnLostEdges);
    connect(&exactSteps_, &ExactSteps::arrived, &clock_, &Clock::moved);
    clock_.setReach([this](double tick) { return reach(tick); });
}

const CompiledScene& Workspace::exact() {
    exactSteps_.insist();
    return compiled_;
}

void Workspace::setFiles(ProjectFiles files) {
    files_ = std::move(files);
    if (compiled_.giveFiles(files_.loaded())) {
        exactSteps_.outdate();
        emit clock_.moved();
    }
    emit filesChanged();
}

Result<Affine> Workspace::transformNow(NodeId of, NodeId in) const {
    return compiled_.evaluator().transform(of, in, clock_.moment()).map_error([this](const FrameError& error) {
        return error.message(scene(), clock_.moment());
    });
}

Result<Affine> Workspace::exactTransformNow(NodeId of, NodeId in) {
    exactSteps_.insist();
    return transformNow(of, in);
}

void Workspace::report(const Outcome& outcome) {
    if (!outcome) {
        emit refused(outcome.error());
    }
}

void Workspace::report(const Remark& remark) {
    if (!remark) {
        emit refused(remark.error());
    } else if (!remark->isEmpty()) {
        emit remarked(*remark);
    }
}

void Workspace::beforeChange(const Change& change) {
    if (change.kind == Change::Kind::Reset) {
        selection_.set({});
        arrivals_.clear();
        released_.clear();
        recorded_.clear();
        take_.discard();
        for (const Property* property :
             std::array<const Property*, 5>{&explainOptions::node, &explainOptions::frame, &explainOptions::other,
                                            &explainOptions::stepping, &explainOptions::swapped}) {
            explainOptions_.setValue(*property, property->initial);
        }
    } else if (change.kind == Change::Kind::Remove && !selection_.isEmpty()) {
        std::vector<NodeId> leaving;
        for (const NodeId root : scene().siblings(change.place, change.count)) {
            std::ranges::copy(scene().subtree(root), std::back_inserter(leaving));
        }
        // Thousands of scattered nodes leave one run at a time, and each run would go over the whole selection. So a
        // large one is dropped at the first.
        constexpr std::size_t largeSelection = 1000;
        if (std::ranges::any_of(leaving, [this](NodeId id) { return selection_.contains(id); })) {
            selection_.ids().size() > largeSelection ? selection_.set({}) : selection_.change(leaving, {});
        }
    }
}

void Workspace::afterChange(const Change& change) {
    compiled_.follow(change);
    exactSteps_.outdate();
    // Any other edit commits a preview, and the selection must not change under that edit.
    if (change.kind == Change::Kind::Insert && !document_.isPreviewing()) {
        std::ranges::copy(scene().siblings(change.place, change.count), std::back_inserter(arrivals_));
    } else if (change.kind == Change::Kind::Move && !document_.isPreviewing() &&
               selection_.contains(change.place.parent)) {
        std::ranges::copy(scene().siblings(change.destination, change.count), std::back_inserter(released_));
    } else if (change.kind == Change::Kind::Remove) {
        std::erase_if(arrivals_, [this](NodeId id) { return !scene().contains(id); });
    } else if (change.kind == Change::Kind::Reset) {
        // The panels still hold parts of the old scene, so they must not hear of the clock before they hear of this.
        const QSignalBlocker quiet(clock_);
        fitTimeline();
        QMetaObject::invokeMethod(&clock_, &Clock::stateChanged, Qt::QueuedConnection);
    } else if (change.kind == Change::Kind::Values) {
        fitTimeline();
    }
}

void Workspace::afterUndoStep() {
    // What comes in the wake of an edit of a source was not asked for.
    std::erase_if(arrivals_, [this](NodeId id) { return instance::isMember(scene().node(id)); });
    if (const std::vector<NodeId> arrivals = std::exchange(arrivals_, {}); !arrivals.empty()) {
        selection_.set(arrivals);
    }
    if (std::vector<NodeId> released = std::exchange(released_, {}); !released.empty() && selection_.isEmpty()) {
        std::erase_if(released, [this](NodeId id) { return !scene().contains(id); });
        selection_.set(released);
    }
    remarkOnLostEdges();
}

void Workspace::remarkOnLostEdges() {
    const std::map<NodeId, QString> before = std::exchange(recorded_, {});
    if (!scene().replay()) {
        return;
    }
    for (const auto& [id, edge] : compiled_.rig().recorded()->edges()) {
        recorded_[id] = edge->name();
    }
    for (const auto& [id, name] : before) {
        if (scene().contains(id) && scene().name(id) != name) {
            // The undo step clears the status bar first.
            const QString remark =
                tr("The recording moves the node called \"%1\", so this one now stands still.").arg(oneLine(name));
            QMetaObject::invokeMethod(this, [this, remark] { emit remarked(remark); }, Qt::QueuedConnection);
        }
    }
}

void Workspace::fitTimeline() {
    clock_.setTimeline(scene().settings()[settings::fps],
                       std::max(take_.length(), scene().settings()[settings::length]));
}

/// A stepped scene plays whole frames, since between them its stepped nodes would shake against the rest.
double Workspace::reach(double tick) const {
    const Evaluator& evaluator = compiled_.evaluator();
    if (!evaluator.rig().isStepped() || !evaluator.hasDataAt(tick)) {
        return tick;
    }
    return static_cast<double>(evaluator.stepToward(static_cast<std::int64_t>(tick), QDeadlineTimer(50)));
}

void Workspace::goToField(const Address& address, const Property& property) {
    const QScopedValueRollback guard(isGoingToField_, true);
    selection_.set({address.node});
    emit fieldRequested(address, &property);
}

void Workspace::fitToolsToScene() {
    const double size = usualSizeIn(compiled_);
    const double step = size == 1 ? std::get<double>(tools::gridStep.initial) : withoutRoundoff(size / 10);
    if (tools_[tools::gridStep] == tools_[tools::fittedStep]) {
        tools_.set(tools::gridStep, step);
    }
    tools_.set(tools::fittedStep, step);
}

void Workspace::compareWith(std::shared_ptr<OtherVersion> other) {
    otherVersion_ = std::move(other);
    emit otherVersionChanged();
}

} // namespace orrery
