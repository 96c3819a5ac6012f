#pragma once

#include "core/lesson/sliders.h"

#include <QObject>

namespace orrery {

class Document;

/// A document's lesson: its steps, and the one that is shown. The shown step's values lie over the scene's own. While
/// it is edited, an edit of values changes the step. While it is presented, only what its sliders allow can be changed,
/// and that is no edit: it is gone when the step is left. Any other edit of the scene is refused in both.
class LessonEditor : public QObject {
    Q_OBJECT

public:
    explicit LessonEditor(Document& document) : document_(document) {}

    const std::vector<LessonStep>& steps() const { return steps_; }
    /// It is one undo step.
    void setSteps(const QString& title, std::vector<LessonStep> steps);

    void edit(int index) { show(index, false); }
    /// For the step that is presented already, it starts that afresh.
    void present(int index) { show(index, true); }
    void leave() { show(std::nullopt, false); }
    std::optional<int> shownStep() const { return shownStep_; }
    /// Null if there is none.
    const LessonStep* shown() const { return shownStep_ ? &steps_[*shownStep_] : nullptr; }
    bool isPresenting() const { return isPresenting_; }
    bool isEditing() const { return shownStep_ && !isPresenting_; }
    /// Changes the shown step, as one undo step.
    void changeStep(const QString& title, const std::function<void(LessonStep& step)>& change);
    /// Whether a drag of the node's handles for this property could change anything.
    bool mayDrag(NodeId id, const Property& property) const;

    /// As they are without the shown step's values.
    Scene ownScene() const;
    Node ownNode(NodeId id) const;

signals:
    void changed();
    /// The step that is being edited can still be changed.
    void aboutToLeaveStep();
    /// Another step is shown, or none, or the same one afresh.
    void stepShown();

private:
    friend class Document;

    void show(std::optional<int> index, bool isPresenting);
    /// Leaves the step with no chance to change it first.
    void abandon();
    void reset(std::vector<LessonStep> steps);
    void announce() { emit changed(); }
    Outcome mayChangeScene() const;
    const Value& ownValue(const Address& address, const Property& property) const;
    /// Gives them to the shown step.
    void setValues(const QString& title, const std::vector<ValueEdit>& edits);
    /// Runs the function with the shown step's values off.
    void underStep(const std::function<void()>& change);

    Document& document_;
    std::vector<LessonStep> steps_;
    std::optional<int> shownStep_;
    bool isPresenting_ = false;
    /// The presented step's.
    std::vector<Slider> sliders_;
    /// The scene's own values, which the shown step covers.
    std::vector<ValueEdit> covered_;
};

} // namespace orrery
