#pragma once

#include "core/view/lesson.h"

#include <QObject>

namespace orrery {

class Document;

/// A document's lesson: its steps, and the one that is shown. The shown step's values lie over the scene's own. While
/// they do, an edit of values changes the step, and any other edit of the scene is refused.
class LessonEditor : public QObject {
    Q_OBJECT

public:
    explicit LessonEditor(Document& document) : document_(document) {}

    const std::vector<LessonStep>& steps() const { return steps_; }
    /// It is one undo step.
    void setSteps(const QString& title, std::vector<LessonStep> steps);
    void show(std::optional<int> index);
    std::optional<int> shownStep() const { return shownStep_; }

    /// As they are without the shown step's values.
    Scene ownScene() const;
    Node ownNode(NodeId id) const;

signals:
    void changed();
    /// Another step is shown, or none.
    void stepShown();

private:
    friend class Document;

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
    /// The scene's own values, which the shown step covers.
    std::vector<ValueEdit> covered_;
};

} // namespace orrery
