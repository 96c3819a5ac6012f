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

    /// With no nodes, it shows the scene's settings.
    Page(Workspace& workspace, std::vector<NodeId> ids, Memory& memory);

    Workspace& workspace() const { return workspace_; }
    const std::vector<NodeId>& ids() const { return ids_; }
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
    std::vector<NodeId> ids_;
    Memory& memory_;
};

} // namespace orrery
