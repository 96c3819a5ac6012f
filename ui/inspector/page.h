#pragma once

#include "ui/forms/binding.h"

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
    };

    /// What the nodes have at one place in their lists of shapes or animators.
    struct Card {
        /// Null for shapes of different kinds.
        const Schema* kind;
        std::vector<const Property*> properties;
        /// In the list.
        int index;

        bool operator==(const Card&) const = default;
    };
    /// Those at the start of a list, as far as all the nodes have something in common.
    struct Cards {
        std::vector<Card> shared;
        bool someHaveMore;
        /// The keys of clips that do not play have no cards, if there are many.
        int inOtherClips;

        bool operator==(const Cards&) const = default;
    };

    /// All that decides which widgets a page has. One page can show any selection with its outline.
    struct Outline {
        bool isScene;
        bool isCamera;
        /// A recorded edge places the last of the nodes.
        bool isRecorded;
        Cards shapes;
        Cards animators;
        std::vector<LiveRecord*> overlays;

        bool operator==(const Outline&) const = default;
    };
    struct Subject {
        /// With no nodes, it is the scene's settings.
        Subject(Workspace& workspace, const std::vector<NodeId>& selection);

        std::vector<NodeId> ids;
        std::vector<NodeId> representatives;
        Outline outline;
    };

    Page(Workspace& workspace, Subject subject, Memory& memory);
    static bool isRecorded(Workspace& workspace, NodeId id);
    /// It must have this page's outline.
    void setSubject(Subject subject);
    void showNewValues();
    const Outline& outline() const { return subject_.outline; }

    Workspace& workspace() const { return workspace_; }
    const std::vector<NodeId>& ids() const { return subject_.ids; }
    const std::vector<NodeId>& representatives() const { return subject_.representatives; }
    Memory& memory() const { return memory_; }

    /// Binds the property in the same record of every node of the page.
    Binding& bind(const Property& property, Part part = Part::Node, int index = 0);
    QWidget* newForm(const std::vector<const Property*>& properties, Part part = Part::Node, int index = 0);

signals:
    void valuesChanged();
    void timeChanged();

private:
    QWidget* newHeading();
    QWidget* newTransform();
    QWidget* newNow();

    Workspace& workspace_;
    Subject subject_;
    Memory& memory_;
};

} // namespace orrery
