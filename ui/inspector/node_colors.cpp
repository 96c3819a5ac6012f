#include "ui/inspector/node_colors.h"

#include "core/edit/node_edits.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"
#include "ui/forms/property_form.h"

namespace orrery {
namespace {

class NodeColors : public Binding {
public:
    explicit NodeColors(Page& page) : Binding(page.workspace(), shapes::color, &page), page_(page) {}

    /// False if the nodes have no shapes.
    bool refresh() {
        findSamples();
        if (!samples_.empty()) {
            emit changed();
        }
        return !samples_.empty();
    }

private:
    std::size_t recordCount() const override { return samples_.size(); }
    const Record& record(std::size_t index) const override { return samples_[index]; }

    void findSamples() {
        samples_.clear();
        for (const NodeId id : page_.ids()) {
            for (const Record& shape : workspace().scene().node(id).shapes) {
                if (samples_.empty() || shape[shapes::color] != samples_.front()[shapes::color]) {
                    samples_.push_back(shape);
                }
                if (samples_.size() == 2) {
                    return;
                }
            }
        }
    }

    Outcome show(const Update& update) override {
        Document& document = workspace().document();
        const QString title =
            Text::tr("Edit %1: %2")
                .arg(nodesInWords(document.scene(), page_.ids()), translatedLabel(description().label));
        return document.preview(title, [&] {
            std::vector<ValueEdit> edits;
            for (const NodeId id : page_.ids()) {
                int index = 0;
                for (const Record& shape : document.scene().node(id).shapes) {
                    edits.push_back({{id, Part::Shape, index++}, &description(), update(shape.value(description()))});
                }
            }
            return document.setValues(title, std::move(edits));
        });
    }

    Page& page_;
    /// The first shape, and one of another colour if there is any.
    std::vector<Record> samples_;
};

} // namespace

QWidget* newColorRow(Page& page) {
    if (const Page::Cards& cards = page.outline().shapes; cards.shared.size() == 1 && !cards.someHaveMore) {
        // As the field of one shape, it is marked where a linked copy overrides it.
        QWidget* form = page.newForm({&shapes::color}, Part::Shape, 0);
        form->setObjectName("all-shapes");
        return form;
    }
    auto* colors = new NodeColors(page);
    auto* form = new PropertyForm({&shapes::color}, [colors](const Property&) -> Binding& { return *colors; });
    form->setObjectName("all-shapes");
    QObject::connect(&page, &Page::valuesChanged, form, [form, colors] { form->setVisible(colors->refresh()); });
    return form;
}

} // namespace orrery
