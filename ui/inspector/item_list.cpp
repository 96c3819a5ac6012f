#include "ui/inspector/item_list.h"

#include "core/animators/animator.h"
#include "core/edit/node_edits.h"
#include "core/text/text.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>

namespace orrery {

namespace {

constexpr std::size_t mostItemsShown = 12;

} // namespace

class ItemList::Field : public Binding {
public:
    Field(ItemList& list, const Property& property, QWidget* owner, std::function<Value()> read,
          std::function<Outcome(Record&, const Value&)> write)
        : Binding(list.workspace(), property, owner), list_(list), read_(std::move(read)), write_(std::move(write)),
          value_(list.animator().schema()) {}

    void refresh() {
        value_.setValue(description(), read_());
        emit changed();
    }

    bool mayLinkToWorld() const override { return true; }

private:
    const Record& record(std::size_t) const override { return value_; }

    Outcome show(const Update& update) override {
        workspace().document().cancelPreview();
        return list_.preview([&](Record& animator) { return write_(animator, update(read_())); });
    }

    ItemList& list_;
    std::function<Value()> read_;
    std::function<Outcome(Record&, const Value&)> write_;
    Record value_;
};

ItemList::ItemList(Page& page, int index, const Property& list, const QString& addText)
    : page_(page), index_(index), list_(list), rows_(new QWidget), problem_(plainLabel({}, "error")),
      pager_(new QWidget), place_(plainLabel({}, "hint")) {
    setObjectName(list.key);
    problem_->setObjectName("list-problem");
    problem_->setWordWrap(true);
    QToolButton* add = iconButton("add", translatedLabel(list.help));
    add->setObjectName("add-item");
    add->setText(addText);
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(add, &QToolButton::clicked, this, [this] {
        firstShown_ = count();
        change([this](Record& edited) { return addItem(edited); });
    });

    auto* pages = new QHBoxLayout(pager_);
    pages->setContentsMargins(0, 0, 0, 0);
    pages->addWidget(place_);
    for (const bool forward : {false, true}) {
        QToolButton* turn =
            forward ? iconButton("down", tr("Show the next ones")) : iconButton("up", tr("Show the ones before"));
        connect(turn, &QToolButton::clicked, this, [this, forward] {
            firstShown_ = forward ? firstShown_ + mostItemsShown : firstShown_ - std::min(firstShown_, mostItemsShown);
            refresh();
        });
        pages->addWidget(turn);
    }
    auto* foot = new QHBoxLayout;
    foot->addWidget(add);
    foot->addStretch();
    foot->addWidget(pager_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(rows_);
    column->addWidget(problem_);
    column->addLayout(foot);
    connect(&page, &Page::valuesChanged, this, &ItemList::refresh);
}

const Record& ItemList::animator() const {
    return workspace().scene().record({page_.ids().back(), Part::Animator, index_});
}

Binding& ItemList::bind(const Property& property, QWidget* owner, std::function<Value()> read,
                        std::function<Outcome(Record&, const Value&)> write) {
    auto* field = new Field(*this, property, owner, std::move(read), std::move(write));
    connect(this, &ItemList::refreshed, field, &Field::refresh);
    connect(field, &Binding::problemChanged, this, [this](const QString& text) {
        problem_->setText(text);
        problem_->setVisible(!text.isEmpty());
    });
    return *field;
}

Outcome ItemList::preview(const Change& edit) {
    Record edited = animator();
    if (const Outcome sound = edit(edited).and_then([&] { return checkAnimator(edited); }); !sound) {
        return failure(tr("Not changed: %1.").arg(sound.error()));
    }
    const NodeId id = page_.ids().back();
    std::vector<ValueEdit> edits;
    for (const Property* property : edited.schema().properties) {
        if (edited.value(*property) != animator().value(*property)) {
            edits.push_back({{id, Part::Animator, index_}, property, edited.value(*property)});
        }
    }
    Document& document = workspace().document();
    const QString title = tr("Edit %1: %2").arg(nodesInWords(document.scene(), {id}), translatedLabel(list_.label));
    return document.preview(title, [&] { return document.setValues(title, std::move(edits)); });
}

void ItemList::change(const Change& edit) {
    workspace().document().commitPreview();
    workspace().report(preview(edit));
    workspace().document().commitPreview();
}

void ItemList::makeRows(std::size_t rowCount) {
    // The old rows may be for items that are gone.
    disconnect(this, &ItemList::refreshed, nullptr, nullptr);
    auto* fresh = new QWidget;
    delete layout()->replaceWidget(rows_, fresh);
    rows_->hide();
    std::exchange(rows_, fresh)->deleteLater();
    rowCount_ = rowCount;

    auto* column = new QVBoxLayout(rows_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    for (std::size_t row = 0; row < rowCount; ++row) {
        QToolButton* remove = iconButton("remove", tr("Remove this row"));
        remove->setObjectName("remove-item");
        connect(remove, &QToolButton::clicked, this,
                [this, row] { change([&](Record& edited) { return removeItem(edited, itemAt(row)); }); });
        auto* line = new QHBoxLayout;
        line->setSpacing(1);
        line->addWidget(newRow(row), 1);
        line->addWidget(remove, 0, Qt::AlignTop);
        column->addLayout(line);
    }
}

void ItemList::refresh() {
    const std::size_t all = count();
    const std::size_t shown = std::min(all, mostItemsShown);
    firstShown_ = std::min(firstShown_, all - shown);
    if (shown != rowCount_) {
        makeRows(shown);
    }
    rows_->setVisible(shown > 0);
    problem_->hide();
    place_->setText(tr("%1 to %2 of %3").arg(firstShown_ + 1).arg(firstShown_ + shown).arg(all));
    pager_->setVisible(shown < all);
    setVisible(page_.ids().size() == 1);
    emit refreshed();
}

} // namespace orrery
