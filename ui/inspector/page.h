#pragma once

#include "ui/forms/binding.h"

#include <QSet>
#include <QWidget>

namespace orrery {

/// What the inspector shows for one selection. Its parts listen to it rather than to the workspace, so that they
/// fall silent together when the nodes that they show go.
class Page : public QWidget {
    Q_OBJECT

public:
    /// What the user has chosen in the inspector, which outlasts any one page.
    struct Memory {
        NodeId measuredIn = worldId;
        QSet<QString> closedSections;
    };

    /// All that decides which widgets a page has. One page can show any selection with its outline.
    struct Outline {
        bool isScene;
        bool isCamera;
        /// The kinds at the start of each list on which all the nodes agree, and then a null if some have more.
        std::vector<const Schema*> shapes;
        std::vector<const Schema*> animators;
        std::vector<LiveRecord*> overlays;
        QSet<QString> closedSections;

        bool operator==(const Outline&) const = default;
    };
    struct Subject {
        /// With no nodes, it is the scene's settings.
        Subject(Workspace& workspace, const std::vector<NodeId>& selection, const Memory& memory);

        std::vector<NodeId> ids;
        std::vector<NodeId> representatives;
        Outline outline;
    };

    Page(Workspace& workspace, Subject subject, Memory& memory);
    /// It must have this page's outline.
    void setSubject(Subject subject);
    void showNewValues();
    const Outline& outline() const { return subject_.outline; }
    /// Its sections are folded as the memory says by now.
    void noteSections() { subject_.outline.closedSections = memory_.closedSections; }

    Workspace& workspace() const { return workspace_; }
    const std::vector<NodeId>& ids() const { return subject_.ids; }
    Memory& memory() const { return memory_; }

    /// Binds the property in the same record of every node of the page.
    Binding& bind(const Property& property, Part part = Part::Node, int index = 0);
    QWidget* newForm(const std::vector<const Property*>& properties, Part part = Part::Node, int index = 0);

    /// A titled part of the page that folds away. `key` names it for the memory.
    QWidget* newSection(const QString& key, const QString& title, QWidget* body, QWidget* beside = nullptr);

signals:
    void valuesChanged();
    void timeChanged();

private:
    QWidget* newHeading();

    Workspace& workspace_;
    Subject subject_;
    Memory& memory_;
};

} // namespace orrery
