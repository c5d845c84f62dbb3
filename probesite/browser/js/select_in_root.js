(element, selector) => element.getRootNode().querySelector(selector);
