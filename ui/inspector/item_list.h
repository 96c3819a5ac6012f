#pragma once

#include "ui/inspector/page.h"

class QLabel;
class QToolButton;

namespace orrery {

/// A list on an animator's card, with fields for each item and buttons that add and remove one. It edits the node that
/// was selected last, and shows a long list a few items at a time.
class ItemList : public QWidget {
    Q_OBJECT

public:
    /// The animator with a change made to it, or why that cannot be.
    using Change = std::function<Outcome(Record& animator)>;

protected:
    ItemList(Page& page, int index, const Property& list, const QString& addText);

    Workspace& workspace() const { return page_.workspace(); }
    const Record& animator() const;
    /// The index of the item in this row.
    std::size_t itemAt(std::size_t row) const { return firstShown_ + row; }
    /// Binds a field of a row, which lives as long as `owner`.
    Binding& bind(const Property& property, QWidget* owner, std::function<Value()> read,
                  std::function<Outcome(Record& animator, const Value& value)> write);
    /// One undo step.
    void change(const Change& edit);

    virtual std::size_t count() const = 0;
    virtual QWidget* newRow(std::size_t row) = 0;
    virtual Outcome addItem(Record& animator) const = 0;
    virtual Outcome removeItem(Record& animator, std::size_t item) const = 0;

signals:
    /// The rows may have new values.
    void refreshed();

private:
    class Field;

    Outcome preview(const Change& edit);
    void makeRows(std::size_t rowCount);
    void refresh();

    Page& page_;
    int index_;
    const Property& list_;
    std::size_t firstShown_ = 0;
    std::size_t rowCount_ = 0;
    QWidget* rows_;
    QLabel* problem_;
    QWidget* pager_;
    QLabel* place_;
};

QWidget* newPointList(Page& page, int index);
QWidget* newInputList(Page& page, int index);

} // namespace orrery
