name: imadoko parcels
kind: parcels
required: [carrier]
all_columns: yes
columns:
  order_id: order_id
  carrier: carrier
  tracking_number: tracking_number
  tracking_url: tracking_url
  shipment_id: shipment_id
  shipped_at: shipped_at
  due_on: due_on
  updated_at: updated_at
  voided: voided
  delivery_status: delivery_status
  event_at: event_at
  location: location
  estimated_delivery: estimated_delivery
