#pragma once

#include "ui/workspace/workspace.h"

#include <QAbstractItemModel>

namespace orrery {

/// The scene itself as an item model, with the world as its one top row. An index holds its node's id, and but for a
/// search the model keeps no copy of the tree.
class SceneModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, StatusColumn, VisibleColumn, ColumnCount };

    explicit SceneModel(Workspace& workspace, QObject* parent = nullptr);

    static NodeId idOf(const QModelIndex& index);
    /// Invalid for a node that is filtered out.
    QModelIndex indexOf(NodeId id, int column = NameColumn) const;
    const std::vector<NodeId>& rowsUnder(NodeId parent) const;
    /// What the node rides with at this frame, in place of its parent.
    std::optional<NodeId> holderOf(NodeId id) const;

    struct Stream {
        /// The rate and the age of the recorded edge or joint that places the node. Empty if there is none.
        QString words = {};
        bool isSilent = false;
    };
    Stream streamOf(NodeId id) const;

    /// Leaves only these nodes, which are in tree order, or with nothing brings all back. A change of the tree leaves
    /// none, until this is called again.
    void setFilter(const std::optional<std::vector<const Node*>>& shown);

    /// True while it tells its views of a change of the tree.
    bool isChanging() const { return isChanging_; }

    void setKeptOnDrop(Reparenter::Keep keep) { keptOnDrop_ = keep; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    Qt::DropActions supportedDropActions() const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    const Scene& scene() const { return workspace_.scene(); }
    QVariant nameData(NodeId id, int role) const;
    void beginChange(const Change& change);
    void endChange(const Change& change);

    struct Filter {
        explicit Filter(std::size_t nodeCount) : rows(nodeCount) { rows.set(worldId, 0); }

        std::unordered_map<NodeId, std::vector<NodeId>> children;
        IdIndex rows;
    };

    Workspace& workspace_;
    std::optional<Filter> filter_;
    bool isChanging_ = false;
    Reparenter::Keep keptOnDrop_ = Reparenter::Keep::Place;
};

} // namespace orrery
