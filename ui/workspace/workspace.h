#pragma once

#include "core/edit/document.h"
#include "core/edit/reparent.h"
#include "core/eval/compiled_scene.h"
#include "core/explain/explain_options.h"
#include "core/gizmo/tools.h"
#include "core/io/project/project_files.h"
#include "core/view/projection.h"
#include "ui/workspace/animator_clipboard.h"
#include "ui/workspace/clock.h"
#include "ui/workspace/exact_steps.h"
#include "ui/workspace/finding_list.h"
#include "ui/workspace/live_record.h"
#include "ui/workspace/overlay_list.h"
#include "ui/workspace/selection.h"
#include "ui/workspace/take.h"
#include "ui/workspace/time_range.h"

namespace orrery {

class OtherVersion;

/// What the panels share. They talk to this and listen to it, and never to each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document& document() { return document_; }
    const Scene& scene() const { return document_.scene(); }
    /// For a moment after an edit late in a long take, its stepped motion is only a guess.
    const CompiledScene& compiled() const { return compiled_; }
    /// The same with no guess, for a result that lasts. It may take a while.
    const CompiledScene& exact();
    ExactSteps& exactSteps() { return exactSteps_; }
    /// The meshes and textures that the scene is shown with.
    const ProjectFiles& files() const { return files_; }
    void setFiles(ProjectFiles files);
    Selection& selection() { return selection_; }
    Clock& clock() { return clock_; }
    TimeRange& timeRange() { return timeRange_; }
    FindingList& findings() { return findings_; }
    Take& take() { return take_; }
    bool hasUnsavedWork() const { return document_.isModified() || take_.exists(); }
    /// The properties in `tools`.
    LiveRecord& tools() { return tools_; }

    /// Suits the snap step to the scene's size, unless the user has chosen one.
    void fitToolsToScene();

    /// Null unless the scene is being compared with another.
    OtherVersion* otherVersion() { return otherVersion_.get(); }
    void compareWith(std::shared_ptr<OtherVersion> other);

    AnimatorClipboard& copiedAnimators() { return copiedAnimators_; }
    OverlayList& overlays() { return overlays_; }
    /// The properties in `explainOptions`. Its node follows the selection.
    LiveRecord& explainOptions() { return explainOptions_; }
    /// Selects the node, without making it the one that is explained, and asks the inspector for the field.
    void goToField(const Address& address, const Property& property);

    struct View {
        NodeId frame;
        Projection projection;
    };
    /// The active pane's. The panes set it.
    std::function<View()> activeView;

    /// It keeps nodes where they are at the clock's moment.
    Reparenter reparenter() { return {document_, exact(), clock_.moment()}; }

    /// Node `of` in the frame of node `in`, at the clock's moment.
    Result<Affine> transformNow(NodeId of, NodeId in) const;
    Result<Affine> exactTransformNow(NodeId of, NodeId in);

    /// Tells the user why, if the outcome is a failure.
    void report(const Outcome& outcome);
    /// The same, and passes on what a success has to say.
    void report(const Remark& remark);

signals:
    void refused(const QString& reason);
    void remarked(const QString& remark);
    void fieldRequested(const orrery::Address& address, const orrery::Property* property);
    /// Asks the shell to give the source of a linked copy this value of it.
    void applyRequested(const orrery::Address& address, const orrery::Property* property);
    /// Asks the shell for the command with this name.
    void commandRequested(const QString& name);
    void activeViewChanged();
    void filesChanged();
    void otherVersionChanged();
    /// The files that linked copies follow have been read, whether or not that has changed anything.
    void sourcesRead();
    /// Asks the shell for the menu of what can be done with the selection.
    void nodeMenuRequested(const QPoint& globalPosition);

private:
    void beforeChange(const Change& change);
    void afterChange(const Change& change);
    void afterUndoStep();
    /// A recording finds its nodes by name, so a new name cuts one off.
    void remarkOnLostEdges();
    void fitTimeline();
    double reach(double tick) const;

    Document document_;
    CompiledScene compiled_{document_.scene()};
    ProjectFiles files_;
    Selection selection_;
    Clock clock_;
    ExactSteps exactSteps_{compiled_, document_, clock_};
    TimeRange timeRange_{clock_};
    FindingList findings_{document_};
    Take take_{document_, compiled_, clock_};
    LiveRecord tools_{Record(tools::schema)};
    LiveRecord explainOptions_{Record(explainOptions::schema)};
    AnimatorClipboard copiedAnimators_{document_};
    OverlayList overlays_;
    std::shared_ptr<OtherVersion> otherVersion_;
    bool isGoingToField_ = false;
    /// The nodes that the step in progress has added or brought back. They are selected when it ends.
    std::vector<NodeId> arrivals_;
    /// Those that it has moved out of a selected node. They are selected if that goes, as when a grouping is undone.
    std::vector<NodeId> released_;
    /// Those that a recorded edge placed after the last undo step, with its name.
    std::map<NodeId, QString> recorded_;
};

} // namespace orrery
