#pragma once

#include "core/scene/table.h"
#include "ui/inspector/page.h"

class QLabel;
class QToolButton;

namespace orrery {

/// The lists of a card that are columns, with a row of fields for each entry. The first column is of times.
class TableEditor : public QWidget {
    Q_OBJECT

public:
    TableEditor(Page& page, const Schema& kind, Part part, int index);

private:
    class Cell;

    const Record& recordOf(NodeId id) const;
    TableRows rows() const { return rowsOf(recordOf(page_.ids().back())); }
    /// Previews these rows on every node of the page.
    Outcome preview(const TableRows& rows);
    void set(const TableRows& rows);
    void addRow();
    void makeFields(std::size_t rowCount);
    void refresh();
    /// A long table shows only the rows around the present time.
    void followTime();

    Page& page_;
    Part part_;
    int index_;
    std::vector<const Property*> columns_;
    /// For each column, the property of one of its cells.
    std::vector<Property> cellProperties_;
    std::size_t firstShown_ = 0;
    QWidget* fields_;
    std::vector<Cell*> cells_;
    QLabel* problem_;
    QLabel* hint_;
    QToolButton* add_;
};

} // namespace orrery
