#pragma once

#include "core/edit/lesson_editor.h"
#include "core/edit/linked_copies.h"
#include "core/scene/change.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace orrery {

/// Owns a scene and its undo history, and announces every change. Each editing function makes one undo step called
/// `title`. Those that return an Outcome check what a user can get wrong before anything changes, and make no step if
/// there is nothing to change. Ids and places must be those of the scene, and the world cannot be moved or removed.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    const Scene& scene() const { return scene_; }
    /// Replaces the scene and forgets the history.
    void reset(Scene scene, std::vector<LessonStep> lesson = {});
    NodeId newId() { return scene_.newId(); }

    /// The roots of the added subtrees have `place.parent` as their parent.
    void insert(const QString& title, Place place, std::vector<Node> added);
    void remove(const QString& title, const std::vector<NodeId>& ids);
    Outcome canMove(const std::vector<NodeId>& ids, NodeId parent) const;
    /// Moves the nodes, in tree order, to before the child that is now at `place`.
    Outcome move(const QString& title, const std::vector<NodeId>& ids, Place place);
    Outcome setValues(const QString& title, std::vector<ValueEdit> edits);
    /// Gives each node the list with the same index.
    void setParts(const QString& title, const std::vector<NodeId>& ids, Part part,
                  std::vector<std::vector<Record>> lists);
    void setInput(const QString& title, std::vector<Record> input);
    /// Makes one undo step of all the edits that the function makes.
    void asOneUndoStep(const QString& title, const std::function<void()>& edits);

    /// Shows the edits that the function makes without recording them. Any earlier preview is dropped before it runs,
    /// and so are its own edits if it fails. The preview becomes one undo step when it is committed, which any other
    /// edit does first.
    Outcome preview(const QString& title, const std::function<Outcome()>& edits);
    void commitPreview();
    void cancelPreview();
    bool hasPreview() const { return !previewed_.empty(); }
    /// True while the changes that are announced are those of a preview.
    bool isPreviewing() const { return previewing_; }

    LessonEditor& lessonEditor() { return lessonEditor_; }
    LinkedCopies& copies() { return copies_; }

    void undo();
    void redo();
    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean() || std::ranges::any_of(previewed_, &Operation::isEdit); }
    /// True if every edit since it was last saved has set values of this property, and done nothing else.
    bool hasOnlySet(const Property& property) const;
    void markSaved();

signals:
    /// Comes before a structural change, for item models.
    void aboutToChange(const orrery::Change& change);
    void changed(const orrery::Change& change);
    void refused(const QString& reason);
    /// Comes after the undo step that it is about.
    void warned(const QStringList& warnings);

private:
    friend class LessonEditor;
    class UndoStep;

    struct Operation {
        /// Makes a change, and does the opposite when it is next called with the other direction.
        std::function<void(bool forward)> apply;
        /// The property of which it sets values, if that is all that it does.
        const Property* property = nullptr;
        bool changesScene = true;
        /// What a student tries in a lesson is not, and never gets into the history.
        bool isEdit = true;
    };

    static void takeBack(std::vector<Operation>& operations);
    void run(Operation operation);
    /// Adds what linked copies need. It takes the pending operations back if that fails, or if they have changed the
    /// scene while it may not be changed.
    Outcome finishPending();
    void push(const QString& title, std::vector<Operation> operations);
    Outcome check(const std::vector<ValueEdit>& edits) const;
    void dropUnchanged(std::vector<ValueEdit>& edits) const;
    Operation exchangeSubtrees(Place place, int count, std::vector<Node> held);
    void applyMove(Place from, int count, Place to);
    /// Puts the edits' values in the scene, and the scene's former values in the edits.
    void swapValues(std::vector<ValueEdit>& edits);

    Scene scene_;
    QUndoStack history_;
    /// The operations of the step that is being made.
    std::vector<Operation> pending_;
    int openUndoSteps_ = 0;
    LessonEditor lessonEditor_{*this};
    LinkedCopies copies_{*this};
    /// Of the step that is being made or previewed.
    QStringList warnings_;
    bool previewing_ = false;
    QString previewTitle_;
    std::vector<Operation> previewed_;
    NodeId lastIdBeforePreview_ = worldId;
};

} // namespace orrery
