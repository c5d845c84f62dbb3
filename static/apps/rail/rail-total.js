const order = document.getElementById("order");

function showTotal() {
  const pence = [order, ...order.querySelectorAll(":checked")].reduce((sum, item) => sum + Number(item.dataset.pence), 0);
  document.getElementById("total").textContent = `£${(pence / 100).toFixed(2)}`;
}

order.addEventListener("change", showTotal);
window.addEventListener("pageshow", showTotal);
